#include "support/pdf.hpp"

#include "support/run.hpp"

#include <gtest/gtest.h>

namespace tactix::test {

std::string poppler(const std::string& pdf, std::vector<std::string> command) {
    command.insert(command.begin(), "/usr/bin/env");
    const Outcome outcome = Running(command, {.input = pdf}).wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
}

std::vector<std::string> page_texts(const std::string& pdf) {
    std::vector<std::string> pages(1);
    for (const char symbol : poppler(pdf, {"pdftotext", "-raw", "-", "-"})) {
        if (symbol == '\f') {
            pages.emplace_back();
        } else {
            pages.back() += symbol == '\n' ? ' ' : symbol;
        }
    }
    pages.pop_back();
    return pages;
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

} // namespace tactix::test
