#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/byte_stream.hpp"
#include "words/message.hpp"

namespace tactix::sources {

class Archive;
class FileStream;

constexpr std::size_t max_packing_depth = 4;

// What bytes that came with no name are called.
inline constexpr std::string_view upload_name = "the upload";

// The cause, with the document that it lies in.
words::Message in_document(std::string_view name, words::Message cause);

struct Document {
    std::string name;        // "club.pgn", "season.zip/round1.pgn" or "standard input".
    base::ByteStream& bytes; // Unpacked. Valid until the next document is asked for.
};

// The documents that one command-line input stands for: a file, "-", the files under a folder in
// name order, or the members of an archive. Packing is recognised by content, not by name. Inside
// folders and archives, only names with one of `extensions` (".pgn"), packed or not, are taken.
//
// A truncated or damaged document gives all the bytes it can; its read() then throws base::Error
// with the cause alone.
class Documents {
public:
    Documents(const std::string& input, std::vector<std::string> extensions);
    // Those of a file in memory. Reading throws once it has unpacked more than `most_bytes`,
    // counting each layer and the members that are passed over.
    Documents(std::string name, std::string bytes, std::vector<std::string> extensions,
              std::uint64_t most_bytes);
    // Those of a stream, which must outlive this.
    Documents(std::string name, base::ByteStream& bytes, std::vector<std::string> extensions);
    Documents(const Documents&) = delete;
    Documents& operator=(const Documents&) = delete;
    ~Documents();

    // Throws base::Error, with name and cause, for a document that cannot be opened. Calling it
    // again goes on with the one after.
    std::optional<Document> next();

    // Progress in bytes on disk. The total is unknown for a pipe.
    [[nodiscard]] std::uint64_t bytes_read() const;
    [[nodiscard]] std::optional<std::uint64_t> total_bytes() const { return total_bytes_; }

private:
    struct OpenArchive {
        Archive* archive;
        std::string name;
        std::size_t layers; // How many of `layers_` it needs.
        std::size_t depth;
        bool used = false;
    };

    void list_folder(const std::filesystem::path& folder);
    [[nodiscard]] bool wanted(const std::filesystem::path& name) const;
    void pass_over(const std::filesystem::path& name);
    [[nodiscard]] words::Message nothing_wanted() const;
    void close_layers(std::size_t kept);
    std::optional<Document> open_next_file();
    std::optional<Document> open_next_member();
    std::optional<Document> unpack(std::size_t depth);
    FileStream& as_file(base::ByteStream& bytes, bool is_outermost);

    std::vector<std::string> extensions_;
    std::vector<std::filesystem::path> files_; // Those still to be read, the next one last.
    std::vector<std::string> listing_problems_;
    words::Message passed_over_; // Advice on a file that another program could open.
    std::optional<std::uint64_t> total_bytes_ = 0;
    std::uint64_t bytes_in_closed_files_ = 0;
    std::optional<std::uint64_t> bytes_allowed_;
    bool has_unopened_stream_ = false;

    std::string name_; // Of what is being opened.
    std::unique_ptr<FileStream> file_;
    std::vector<std::unique_ptr<base::ByteStream>> layers_; // Each reads from the one before.
    std::vector<OpenArchive> archives_;
};

} // namespace tactix::sources
