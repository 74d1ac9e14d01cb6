#pragma once

namespace holdline {

/// English words for the user from code that has no Qt. Whoever shows them translates them, in the context
/// "Core".
struct Message {
    const char* text = nullptr;
    explicit operator bool() const { return text != nullptr; }
};

/// Marks a literal for lupdate: translatable("Core", "Some words.").
constexpr Message translatable(const char* /*context*/, const char* text)
{
    return {text};
}

} // namespace holdline
