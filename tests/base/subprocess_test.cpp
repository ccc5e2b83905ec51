#include "base/error.hpp"
#include "base/subprocess.hpp"

#include <gtest/gtest.h>

#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace tactix::base {
namespace {

using Status = Subprocess::Status;

Deadline in_a_while() {
    return deadline_after(std::chrono::seconds(60));
}

TEST(Subprocess, ExchangesLines) {
    Subprocess cat({*find_program("cat")});
    std::string line;
    ASSERT_EQ(cat.write("one\ntwo\n", in_a_while()), Status::ok);
    for (const char* expected : {"one", "two"}) {
        ASSERT_EQ(cat.read_line(line, in_a_while()), Status::ok);
        EXPECT_EQ(line, expected);
    }
}

TEST(Subprocess, ATimeoutLosesNothing) {
    Subprocess cat({*find_program("cat")});
    std::string line;
    cat.write("ha", in_a_while());
    EXPECT_EQ(cat.read_line(line, deadline_after(std::chrono::milliseconds(30))),
              Status::timed_out);
    cat.write("lf\n", in_a_while());
    ASSERT_EQ(cat.read_line(line, in_a_while()), Status::ok);
    EXPECT_EQ(line, "half");
}

TEST(Subprocess, SaysHowTheChildEnded) {
    Subprocess shell({"/bin/sh", "-c", "exit 3"});
    std::string line;
    EXPECT_EQ(shell.read_line(line, in_a_while()), Status::closed);
    EXPECT_EQ(shell.write("anyone?\n", in_a_while()), Status::closed);
    EXPECT_EQ(shell.stop(), "exit status 3");
}

TEST(Subprocess, RefusesAnEndlessLine) {
    Subprocess zeros({*find_program("cat"), "/dev/zero"});
    std::string line;
    EXPECT_EQ(zeros.read_line(line, in_a_while()), Status::line_too_long);
}

TEST(Subprocess, TheChildDiesWithItsOwner) {
    int pid = 0;
    {
        const Subprocess sleeper({*find_program("sleep"), "600"});
        pid = sleeper.pid();
        ASSERT_EQ(kill(pid, 0), 0);
    }
    EXPECT_NE(kill(pid, 0), 0);
}

TEST(Subprocess, AMissingProgramIsAnError) {
    EXPECT_FALSE(find_program("no-such-program"));
    EXPECT_FALSE(find_program("/bin"));
    EXPECT_EQ(find_program("/bin/sh"), "/bin/sh");
    try {
        const Subprocess missing({"/no/such/program"});
        ADD_FAILURE();
    } catch (const Error& error) {
        EXPECT_STREQ(error.what(), "cannot start /no/such/program: No such file or directory");
    }
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a child was left unreaped";
}

TEST(Subprocess, TheChildOutlivesTheThreadThatStartedIt) {
    std::optional<Subprocess> cat;
    std::thread([&] { cat.emplace(std::vector{*find_program("cat")}); }).join();
    std::string line;
    cat->write("here\n", in_a_while());
    EXPECT_EQ(cat->read_line(line, in_a_while()), Status::ok);
    EXPECT_EQ(cat->stop(), "signal 9");
}

TEST(Subprocess, TheChildInheritsNoOpenFile) {
    const int held = dup(STDERR_FILENO);
    Subprocess shell({"/bin/sh", "-c", fmt::format("test -e /proc/$$/fd/{}; echo $?", held)});
    close(held);
    std::string line;
    ASSERT_EQ(shell.read_line(line, in_a_while()), Status::ok);
    EXPECT_EQ(line, "1");
}

TEST(Subprocess, ErrorsAreMergedOnlyOnRequest) {
    for (const auto& [errors, first] : {std::pair{Subprocess::Stderr::merge, "error"},
                                        std::pair{Subprocess::Stderr::discard, "output"}}) {
        Subprocess shell({"/bin/sh", "-c", "echo error >&2; echo output"}, errors);
        std::string line;
        shell.read_line(line, in_a_while());
        EXPECT_EQ(line, first);
    }
}

TEST(Subprocess, WritingToAChildThatDoesNotReadTimesOut) {
    Subprocess sleeper({*find_program("sleep"), "600"});
    EXPECT_EQ(
        sleeper.write(std::string(8 << 20, 'x'), deadline_after(std::chrono::milliseconds(30))),
        Status::timed_out);
}

} // namespace
} // namespace tactix::base
