#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace holdline::test {

/// Files a test class under its source file's base name, by which the shared main() runs it.
bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> create) noexcept;

} // namespace holdline::test

/// Stands in for QTEST_MAIN, so that a folder's tests link once and are linted as one batch.
#define HOLDLINE_TEST(Class)                                                                                 \
    const bool registered##Class =                                                                           \
        holdline::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
