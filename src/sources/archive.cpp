#include "sources/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "base/error.hpp"
#include "base/text_decoder.hpp"
#include "sources/advice.hpp"
#include "sources/file_stream.hpp"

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

std::string_view packing_word(Packing packing) {
    switch (packing) {
    case Packing::zstd: return "zstd";
    case Packing::bzip2: return "bzip2";
    case Packing::xz: return "xz";
    default: return "archive";
    }
}

} // namespace

Archive::Archive(Packing packing, base::ByteStream& packed)
    : packing_(packing), packed_(packed), archive_(archive_read_new(), archive_read_free) {
    if (has_members(packing)) {
        archive_read_support_format_zip_streamable(archive_.get());
        archive_read_support_format_tar(archive_.get());
        open();
        return;
    }
    // The filter is named, or libarchive would take off further layers, past our limit on them.
    archive_read_append_filter(archive_.get(), packing == Packing::zstd ? ARCHIVE_FILTER_ZSTD
                                               : packing == Packing::xz ? ARCHIVE_FILTER_XZ
                                                                        : ARCHIVE_FILTER_BZIP2);
    archive_read_support_format_raw(archive_.get());
    archive_read_support_format_empty(archive_.get());
    open();
    // libarchive takes data that breaks before its first byte for an empty file.
    if (archive_error_string(archive_.get()) != nullptr) fail(ARCHIVE_FATAL);
    next_member();
}

Archive::Archive(FileStream& packed)
    : packing_(Packing::seven_zip), packed_(packed),
      archive_(archive_read_new(), archive_read_free) {
    const auto seek = [](archive* /*reader*/, void* context, la_int64_t offset,
                         int whence) -> la_int64_t {
        auto& file = static_cast<FileStream&>(static_cast<Archive*>(context)->packed_);
        return file.seek(offset, whence).value_or(ARCHIVE_FATAL);
    };
    packed.seek(0, SEEK_SET);
    archive_read_set_seek_callback(archive_.get(), seek);
    archive_read_support_format_7zip(archive_.get());
    open();
}

void Archive::open() {
    const auto supply = [](archive* /*reader*/, void* context, const void** block) -> la_ssize_t {
        auto& self = *static_cast<Archive*>(context);
        std::size_t count = 0;
        try {
            count = self.packed_.read(self.input_);
        } catch (const std::exception& error) { // It must not unwind through C.
            const auto* const known = dynamic_cast<const base::Error*>(&error);
            self.input_failure_ =
                known != nullptr ? known->message() : words::verbatim(error.what());
        }
        self.input_ended_ = count == 0;
        self.bytes_supplied_ += static_cast<std::int64_t>(count);
        *block = self.input_.data();
        return static_cast<la_ssize_t>(count);
    };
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
    // libarchive takes a bzip2 stream with a broken header for the end of the data.
    if (block_.empty() && !has_members(packing_) &&
        archive_filter_bytes(archive_.get(), -1) != bytes_supplied_) {
        fail(ARCHIVE_FATAL);
    }
    const std::size_t count = block_.copy(buffer.data(), buffer.size());
    block_.remove_prefix(count);
    return count;
}

void Archive::fail(int status) {
    finished_ = finished_ || status == ARCHIVE_FATAL;
    if (!input_failure_.empty()) {
        throw base::Problem(input_failure_);
    }
    // Asked before it knows the format, libarchive crashes.
    if (archive_format(archive_.get()) != 0 &&
        archive_read_has_encrypted_entries(archive_.get()) > 0) {
        throw base::Problem(advice_on_encryption());
    }
    const char* const said = archive_error_string(archive_.get());
    const std::string_view cause = said != nullptr ? said : "truncated or damaged";
    if (const auto advice = advice_on_method(cause); advice && has_members(packing_)) {
        throw base::Problem(*advice);
    }
    const std::string_view what = packing_word(packing_);
    if (input_ended_ && finished_) {
        throw base::Problem("error.damaged_file.truncated", {{"packing", what}});
    }
    if (packing_ == Packing::zstd && cause.ends_with("too much memory for decoding")) {
        throw base::Problem("error.foreign_file.zstd_window");
    }
    throw base::Problem("error.damaged_file.undecodable", {{"packing", what}, {"detail", cause}});
}

} // namespace tactix::sources
