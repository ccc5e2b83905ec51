#include "pgn/text_window.hpp"

#include <span>

#include "base/error.hpp"

namespace tactix::pgn {

void TextWindow::fill(std::size_t wanted) {
    constexpr std::size_t chunk = std::size_t{32} * 1024;
    buffer_.erase(0, position_);
    dropped_ += position_;
    position_ = 0;
    // Twice what is wanted, so that a run of long look-aheads does not move the same text each
    // time.
    while (buffer_.size() < 2 * wanted && !ended_) {
        const std::size_t size = buffer_.size();
        buffer_.resize(size + chunk);
        std::size_t count = 0;
        try {
            count = text_.read(std::span(buffer_).subspan(size));
        } catch (const base::Error& error) {
            failure_ = error.message();
        }
        buffer_.resize(size + count);
        ended_ = count == 0;
    }
}

} // namespace tactix::pgn
