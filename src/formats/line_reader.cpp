#include "formats/line_reader.hpp"

namespace tactix::formats {

bool LineReader::refill() {
    unread_ = std::string_view(buffer_.data(), text_.read(buffer_));
    return !unread_.empty();
}

std::optional<std::string_view> LineReader::next() {
    if (std::exchange(repeat_, false)) return line_;
    line_.clear();
    while (!unread_.empty() || refill()) {
        if (std::exchange(after_return_, false) && unread_.front() == '\n') {
            unread_.remove_prefix(1);
            continue;
        }
        const auto* const end =
            std::ranges::find_if(unread_, [](char c) { return c == '\n' || c == '\r'; });
        const auto length = static_cast<std::size_t>(end - unread_.begin());
        line_ += unread_.substr(0, std::min(length, max_bytes_ + 1 - line_.size()));
        unread_.remove_prefix(length);
        if (unread_.empty()) continue;
        after_return_ = unread_.front() == '\r';
        unread_.remove_prefix(1);
        ++number_;
        return line_;
    }
    if (line_.empty()) return std::nullopt;
    ++number_;
    return line_;
}

} // namespace tactix::formats
