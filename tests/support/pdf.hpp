#pragma once

#include <string>
#include <vector>

namespace tactix::test {

// What one of poppler's tools prints for the PDF. A complaint about the file fails the test.
std::string poppler(const std::string& pdf, std::vector<std::string> command);

// The text of each page, with spaces for line breaks.
std::vector<std::string> page_texts(const std::string& pdf);

int occurrences(const std::string& text, std::string_view part);

} // namespace tactix::test
