#include "sources/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/preview.hpp"
#include "base/text.hpp"
#include "sources/advice.hpp"
#include "sources/archive.hpp"
#include "sources/file_stream.hpp"
#include "sources/gzip.hpp"

namespace tactix::sources {
namespace {

namespace fs = std::filesystem;

// Takes what is read from an allowance that other streams share.
class RationedStream final : public base::ByteStream {
public:
    RationedStream(base::ByteStream& bytes, std::uint64_t& allowed)
        : bytes_(bytes), allowed_(allowed) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = bytes_.read(buffer);
        if (count > allowed_) throw base::Problem("error.too_large.unpacked");
        allowed_ -= count;
        return count;
    }

private:
    base::ByteStream& bytes_;
    std::uint64_t& allowed_;
};

// Such as .git, and the ._games.pgn that macOS puts beside every file in a zip.
bool is_hidden(const fs::path& path) {
    return path.filename().native().starts_with('.');
}

} // namespace

words::Message in_document(std::string_view name, words::Message cause) {
    if (!name.starts_with(upload_name)) return base::in_file(name, std::move(cause));
    name.remove_prefix(upload_name.size());
    return {"place.upload", {{"path", name}, {"cause", std::move(cause)}}};
}

Documents::Documents(const std::string& input, std::vector<std::string> extensions)
    : extensions_(std::move(extensions)) {
    std::error_code error;
    if (input != "-" && fs::is_directory(input, error)) {
        list_folder(input);
        std::ranges::sort(files_, std::greater{});
        if (files_.empty() && listing_problems_.empty()) {
            listing_problems_.push_back(fmt::format("{}: {}", input, in_english(nothing_wanted())));
        }
    } else {
        files_.emplace_back(input);
    }
    for (const fs::path& file : files_) {
        if (const std::uintmax_t size = fs::file_size(file, error); !error && total_bytes_) {
            *total_bytes_ += size;
        } else if (file == "-" || fs::exists(file, error)) {
            total_bytes_.reset();
        }
    }
}

Documents::Documents(std::string name, std::string bytes, std::vector<std::string> extensions,
                     std::uint64_t most_bytes)
    : extensions_(std::move(extensions)), bytes_allowed_(most_bytes), has_unopened_stream_(true),
      name_(std::move(name)) {
    layers_.push_back(std::make_unique<base::StringStream>(std::move(bytes)));
}

Documents::Documents(std::string name, base::ByteStream& bytes, std::vector<std::string> extensions)
    : extensions_(std::move(extensions)), has_unopened_stream_(true), name_(std::move(name)) {
    layers_.push_back(std::make_unique<base::Preview>(bytes));
}

Documents::~Documents() {
    close_layers(0);
}

// Links to folders are not followed, as they may form a loop.
void Documents::list_folder(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code found_on_opening;
        if (!entry->is_directory(found_on_opening)) {
            if (wanted(entry->path()) && !entry->is_other(found_on_opening)) {
                files_.push_back(entry->path());
            } else {
                pass_over(entry->path());
            }
        } else if (!entry->is_symlink(found_on_opening) && !is_hidden(entry->path())) {
            list_folder(entry->path());
        }
    }
    if (error) {
        listing_problems_.push_back(folder.string() + ": cannot list it: " + error.message());
    }
}

bool Documents::wanted(const fs::path& name) const {
    std::string lower = base::lower_case(name.filename().native());
    for (const std::string_view packing : {".zst", ".gz", ".bz2", ".xz"}) {
        if (lower.ends_with(packing)) {
            lower.resize(lower.size() - packing.size());
        }
    }
    const std::string extension = fs::path(lower).extension();
    constexpr std::array archives{".zip", ".7z", ".tar", ".tgz", ".txz"};
    return !is_hidden(name) && (std::ranges::count(archives, extension) > 0 ||
                                std::ranges::count(extensions_, extension) > 0);
}

void Documents::pass_over(const fs::path& name) {
    if (const auto advice = advice_by_name(name.native()); advice && !is_hidden(name)) {
        passed_over_ = {"error.nothing_wanted.advised",
                        {{"file", name.filename().native()}, {"cause", *advice}}};
    }
}

words::Message Documents::nothing_wanted() const {
    words::Message message =
        passed_over_.empty() ? words::Message("error.nothing_wanted") : passed_over_;
    return message.set("extensions", words::list_of(extensions_, words::List::Kind::any));
}

std::optional<Document> Documents::next() {
    if (!listing_problems_.empty()) {
        const std::string problem = listing_problems_.back();
        listing_problems_.pop_back();
        throw base::Error(problem);
    }
    try {
        if (std::exchange(has_unopened_stream_, false)) {
            if (auto document = unpack(0)) {
                return document;
            }
        }
        while (!archives_.empty() || !files_.empty()) {
            if (auto document = archives_.empty() ? open_next_file() : open_next_member()) {
                return document;
            }
        }
    } catch (const base::Error& error) {
        throw base::Problem(in_document(name_, error.message()));
    }
    return std::nullopt;
}

std::uint64_t Documents::bytes_read() const {
    return bytes_in_closed_files_ + (file_ ? file_->bytes_read() : 0);
}

void Documents::close_layers(std::size_t kept) {
    while (layers_.size() > kept) {
        layers_.pop_back();
    }
}

std::optional<Document> Documents::open_next_file() {
    close_layers(0);
    bytes_in_closed_files_ = bytes_read();
    file_.reset();
    const fs::path path = std::move(files_.back());
    files_.pop_back();
    name_ = path == "-" ? "standard input" : path.string();
    file_ = std::make_unique<FileStream>(path);
    std::optional<Document> document = unpack(0);
    if (const auto advice = advice_by_neighbour(path); advice && document) {
        throw base::Problem(*advice);
    }
    return document;
}

std::optional<Document> Documents::open_next_member() {
    OpenArchive& open = archives_.back();
    close_layers(open.layers);
    name_ = open.name;
    const bool used = std::exchange(open.used, true); // If it throws below, that is report enough.
    while (const std::optional<std::string> member = open.archive->next_member()) {
        if (wanted(*member) || *member == "-") { // What zip calls its standard input.
            name_ += "/" + *member;
            return unpack(open.depth);
        }
        pass_over(*member);
        if (bytes_allowed_) { // Passing over a member may mean unpacking it.
            RationedStream unwanted(*open.archive, *bytes_allowed_);
            base::read_to_end(unwanted, [](std::string_view) {});
        }
    }
    archives_.pop_back();
    if (!used) {
        throw base::Problem(nothing_wanted());
    }
    return std::nullopt;
}

// Peels the packing off the innermost stream. An archive gives no document yet: it is entered.
std::optional<Document> Documents::unpack(std::size_t depth) {
    while (true) {
        if (bytes_allowed_ && depth > 0) {
            layers_.push_back(std::make_unique<RationedStream>(*layers_.back(), *bytes_allowed_));
        }
        auto preview = std::make_unique<base::Preview>(layers_.empty() ? *file_ : *layers_.back());
        base::Preview& bytes = *preview;
        layers_.push_back(std::move(preview));
        const std::optional<Packing> packing = packing_of(bytes.start(signature_bytes));
        // The first part of a split archive begins as a whole one does.
        if (const auto advice = advice_by_name(name_);
            advice && (!packing || name_.ends_with(".001"))) {
            throw base::Problem(*advice);
        }
        if (!packing) {
            return Document{.name = name_, .bytes = bytes};
        }
        if (++depth > max_packing_depth) {
            throw base::Problem("error.packed_too_deep", {{"most", max_packing_depth}});
        }
        if (packing == Packing::gzip) {
            layers_.push_back(std::make_unique<Gzip>(bytes));
            continue;
        }
        auto archive = packing == Packing::seven_zip
                           ? std::make_unique<Archive>(as_file(bytes, depth == 1))
                           : std::make_unique<Archive>(*packing, bytes);
        Archive* const opened = archive.get();
        layers_.push_back(std::move(archive));
        if (has_members(*packing)) {
            passed_over_ = {};
            archives_.push_back(
                {.archive = opened, .name = name_, .layers = layers_.size(), .depth = depth});
            return std::nullopt;
        }
    }
}

// The innermost stream as a file to seek in: what comes from a pipe or an archive is copied.
FileStream& Documents::as_file(base::ByteStream& bytes, bool is_outermost) {
    if (is_outermost && file_ && file_->seek(0, SEEK_CUR)) {
        return *file_;
    }
    auto copy = std::make_unique<FileStream>(FileStream::Temporary{});
    FileStream& file = *copy;
    layers_.push_back(std::move(copy));
    base::read_to_end(bytes, [&](std::string_view piece) { file.append(piece); });
    return file;
}

} // namespace tactix::sources
