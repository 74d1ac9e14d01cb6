// libFuzzer leaves arguments that start with two dashes to the program:
//   --list                          print the targets' names
//   --target=NAME --seeds=FOLDER    write that target's first inputs
//   --target=NAME FILE or FOLDER    run one input again, or fuzz
#include "engine/edit/draft.h"
#include "engine/files/file_io.h"
#include "tests/fuzz/targets.h"

#include <sys/time.h>

#include <csignal>
#include <cstdio>

namespace holdline::fuzz {
namespace {

/// Processor time, as libFuzzer's own limit is by the clock and would blame an input for a busy machine.
constexpr time_t secondsForOneInput = 10;

Target& chosenTarget()
{
    static Target target;
    return target;
}

void limitProcessorTime(time_t seconds)
{
    const itimerval limit{.it_value = {.tv_sec = seconds}};
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

void start(const QStringList& arguments)
{
    const auto option = [&](const QString& prefix) {
        return arguments.filter(prefix).value(0).mid(prefix.size());
    };
    for (const Target& target : targets()) {
        if (arguments.contains("--list")) {
            std::puts(qPrintable(target.name));
        } else if (target.name == option("--target=")) {
            chosenTarget() = target;
        }
    }
    if (arguments.contains("--list")) {
        std::exit(0);
    }
    if (!chosenTarget().run) {
        std::fputs("Name a target with --target=NAME; --list prints the names.\n", stderr);
        std::exit(2);
    }
    if (const QString folder = option("--seeds="); !folder.isEmpty()) {
        int number = 0;
        for (const QByteArray& seed : chosenTarget().seeds()) {
            writeFile(folder + "/seed-" + QString::number(++number), seed);
        }
        std::exit(0);
    }
    std::signal(SIGVTALRM, [](int /*signal*/) { std::abort(); });
}

} // namespace

void reportFinding(const QString& what)
{
    std::fprintf(stderr, "FINDING: %s\n", qUtf8Printable(what));
    std::abort();
}

} // namespace holdline::fuzz

using namespace holdline;

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    fuzz::start(QStringList(*arguments, *arguments + *count));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    fuzz::limitProcessorTime(fuzz::secondsForOneInput);
    try {
        fuzz::chosenTarget().run(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const FileError&) {
        // Bad input is meant to end in one of these two.
    } catch (const Refusal&) {
    }
    fuzz::limitProcessorTime(0);
    return 0;
}
