#pragma once

namespace holdline::cli {

class Invocation;

int runDemo(Invocation& invocation);

} // namespace holdline::cli
