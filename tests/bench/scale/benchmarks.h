#pragma once

#include <benchmark/benchmark.h>

#include <QString>

namespace holdline::bench {

constexpr int smallChart = 2'000;
constexpr int largeChart = 100'000;
constexpr int hugeChart = 1'000'000;

/// Registers "name/size" for each size, timed by the wall clock.
void addSized(const std::string& name, std::initializer_list<int> sizes,
              const std::function<void(benchmark::State&, int)>& run);

/// The index against a scan, and the raster against QPainter.
void addEngineBenchmarks();
/// All that goes through the real window. `corpus` is the folder of public charts, which need not exist.
void addWindowBenchmarks(const QString& corpus);

} // namespace holdline::bench
