#include "sources/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "base/error.hpp"
#include "base/text_decoder.hpp"

namespace tactix::sources {
namespace {

// libarchive converts names to the thread's locale, and in the "C" locale loses any with an accent.
int next_header_in_utf8(archive* reader, archive_entry** entry) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t previous = uselocale(utf8);
    const int status = archive_read_next_header(reader, entry);
    uselocale(previous);
    return status;
}

} // namespace

bool Archive::recognises(std::string_view head) {
    return head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06") ||
           (head.size() == head_size && head.ends_with("ustar") &&
            head.find('\0') != std::string_view::npos);
}

Archive::Archive(base::ByteStream& packed)
    : packed_(packed), input_(std::size_t{64} * 1024),
      archive_(archive_read_new(), archive_read_free) {
    const auto supply = [](archive* /*reader*/, void* context, const void** block) -> la_ssize_t {
        auto& self = *static_cast<Archive*>(context);
        std::size_t count = 0;
        try {
            count = self.packed_.read(self.input_);
        } catch (const std::exception& error) { // It must not unwind through C.
            self.input_failure_ = error.what();
        }
        self.input_ended_ = count == 0;
        *block = self.input_.data();
        return static_cast<la_ssize_t>(count);
    };
    archive_read_support_format_zip_streamable(archive_.get());
    archive_read_support_format_tar(archive_.get());
    if (const int status = archive_read_open(archive_.get(), this, nullptr, supply, nullptr);
        status != ARCHIVE_OK) {
        fail(status);
    }
}

std::optional<std::string> Archive::next_member() {
    block_ = {};
    while (!finished_) {
        archive_entry* entry = nullptr;
        const int status = next_header_in_utf8(archive_.get(), &entry);
        if (status == ARCHIVE_EOF) {
            finished_ = true;
            if (!input_failure_.empty()) {
                fail(status);
            }
        } else if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            fail(ARCHIVE_FATAL);
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            const char* name = archive_entry_pathname(entry);
            return base::decode_text(name != nullptr ? name : "-", "UTF-8");
        }
    }
    return std::nullopt;
}

// archive_read_data would be simpler, but drops what it had already copied when it meets an error.
std::size_t Archive::read(std::span<char> buffer) {
    while (block_.empty() && !finished_) {
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = archive_read_data_block(archive_.get(), &block, &size, &offset);
        if (status == ARCHIVE_EOF) {
            break;
        }
        if (status != ARCHIVE_OK) {
            fail(status);
        }
        block_ = {static_cast<const char*>(block), size};
    }
    const std::size_t count = block_.copy(buffer.data(), buffer.size());
    block_.remove_prefix(count);
    return count;
}

void Archive::fail(int status) {
    finished_ = finished_ || status == ARCHIVE_FATAL;
    if (!input_failure_.empty()) {
        throw base::Error(input_failure_);
    }
    if (archive_read_has_encrypted_entries(archive_.get()) > 0) {
        throw base::Error("the archive is encrypted: unpack it first");
    }
    if (input_ended_ && finished_) {
        throw base::Error("the archive is truncated");
    }
    const char* cause = archive_error_string(archive_.get());
    throw base::Error("the archive cannot be decoded (" +
                      std::string(cause != nullptr ? cause : "damaged") + ")");
}

} // namespace tactix::sources
