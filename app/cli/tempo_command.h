#pragma once

namespace holdline::cli {

class Invocation;

int runTempo(Invocation& invocation);

} // namespace holdline::cli
