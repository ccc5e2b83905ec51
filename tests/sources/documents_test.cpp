#include "sources/documents.hpp"
#include "sources/upload.hpp"
#include "support/paths.hpp"
#include "support/streams.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <gtest/gtest.h>

#include <random>

namespace tactix::sources {
namespace {

using Members = std::vector<std::pair<std::string, std::string>>;
using Lines = std::vector<std::string>;
using testing::IsSubstring;

std::string packed(int format, int filter, const Members& members, const char* options = "") {
    std::string bytes(std::size_t{512} * 1024, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, size);
}

std::string compressed(int filter, const std::string& text) {
    return packed(ARCHIVE_FORMAT_RAW, filter, {{"-", text}}, "compression-level=1");
}

std::string zipped(const Members& members, const char* options = "") {
    return packed(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members, options);
}

std::string seven_zipped(const Members& members) {
    return packed(ARCHIVE_FORMAT_7ZIP, ARCHIVE_FILTER_NONE, members, "compression-level=1");
}

std::string random_letters(std::size_t size) {
    std::mt19937 random(4);
    std::string text(size, ' ');
    for (char& letter : text) letter = static_cast<char>('a' + random() % 16);
    return text;
}

constexpr std::array compressors{ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_ZSTD,
                                 ARCHIVE_FILTER_XZ};

class Inputs : public testing::Test {
protected:
    // "name=content" for each document and "!problem" for each failure, without the folder's path.
    Lines listing(const std::string& input) const {
        Lines lines;
        Documents documents(input, {".pgn"});
        while (true) {
            try {
                const auto document = documents.next();
                if (!document) return lines;
                lines.push_back(document->name.substr(folder.path().size()) + "=" +
                                test::drain(document->bytes));
            } catch (const base::Error& error) {
                lines.push_back("!" + std::string(error.what()).substr(folder.path().size()));
            }
        }
    }

    Lines listing_of(const std::string& bytes) const { return listing(folder.write("f", bytes)); }

    test::TempDir folder;
};

TEST_F(Inputs, CompressionIsKnownByContentAndStreamsMayBeJoined) {
    const std::string text = random_letters(300'000);
    for (const int filter : compressors) {
        EXPECT_EQ(listing_of(compressed(filter, text) + compressed(filter, "end")),
                  Lines{"f=" + text + "end"});
        EXPECT_EQ(listing_of(compressed(filter, "")), Lines{"f="});
    }
    const std::string skippable_frame("\x50\x2A\x4D\x18\1\0\0\0x", 9);
    EXPECT_EQ(listing_of(skippable_frame + compressed(ARCHIVE_FILTER_ZSTD, "a")), Lines{"f=a"});
    EXPECT_EQ(listing_of(""), Lines{"f="});
}

TEST_F(Inputs, TruncationKeepsWhatCameBeforeAndSaysSo) {
    const std::string text = random_letters(400'000);
    Lines files{zipped({{"a.pgn", text}})};
    for (const int filter : compressors) files.push_back(compressed(filter, text));
    for (const std::string& file : files) {
        const Lines lines = listing_of(file.substr(0, file.size() * 3 / 4));
        ASSERT_EQ(lines.size(), 1U);
        const std::string got = lines[0].substr(lines[0].find('=') + 1);
        EXPECT_TRUE(got.ends_with("is truncated>")) << got.substr(got.find('<'));
        EXPECT_GT(got.size(), text.size() * 2 / 5);
        EXPECT_TRUE(text.starts_with(got.substr(0, got.find('<'))));
    }
}

TEST_F(Inputs, NoCutOrDamageGoesUnreported) {
    const std::string text = random_letters(300);
    for (const int filter : compressors) {
        const std::string file = compressed(filter, text);
        for (std::size_t size = 5; size < file.size(); ++size) {
            EXPECT_PRED_FORMAT2(IsSubstring, "is truncated", listing_of(file.substr(0, size)).at(0))
                << filter << " " << size;
        }
        std::string joined = file + file;
        joined[file.size()] ^= 1;
        EXPECT_PRED_FORMAT2(IsSubstring, "cannot be decoded", listing_of(joined).at(0)) << filter;
    }
    std::string file = compressed(ARCHIVE_FILTER_GZIP, text);
    EXPECT_GT(listing_of(file.substr(0, file.size() - 30)).at(0).size(), 200U);
    file[file.size() - 6] ^= 1;
    EXPECT_TRUE(listing_of(file).at(0).ends_with("cannot be decoded (incorrect data check)>"));

    const std::string zip = zipped({{"a.pgn", text}, {"b.pgn", text}});
    for (std::size_t size = 4; size < zip.find("PK\1\2"); ++size) {
        const std::string last = listing_of(zip.substr(0, size)).back();
        EXPECT_NE(last.find("truncated"), std::string::npos) << size << last;
    }
}

TEST_F(Inputs, NoChangedByteIsReadAsIfWhole) {
    const std::string text = random_letters(300);
    Lines files{seven_zipped({{"a.pgn", text}})};
    // zstd's checksum is optional, and libarchive writes none.
    for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ})
        files.push_back(compressed(filter, text));
    for (const std::string& file : files) {
        for (std::size_t at = 8; at < file.size(); ++at) {
            std::string damaged = file;
            damaged[at] ^= 4;
            const std::string got = listing_of(damaged).at(0);
            EXPECT_TRUE(got.starts_with("!f") || got.ends_with('>') || got.ends_with('=' + text))
                << file.substr(0, 2) << " at " << at << ": " << got;
        }
    }
}

TEST_F(Inputs, ATruncated7zSaysSo) {
    const std::string file = seven_zipped({{"a.pgn", random_letters(300)}});
    for (std::size_t size = 4; size < file.size(); ++size) {
        const std::string got = listing_of(file.substr(0, size)).at(0);
        EXPECT_TRUE(got.starts_with("!f: the archive")) << size << got;
        EXPECT_PRED_FORMAT2(IsSubstring, "truncated", got) << size;
    }
}

TEST_F(Inputs, ArchivesGiveTheirWantedMembers) {
    const Members members{{"A.PGN", "a"},
                          {"read.me", "no"},
                          {"__MACOSX/._A.PGN", "no"},
                          {"d/b.pgn.gz", compressed(ARCHIVE_FILTER_GZIP, "b")},
                          {"in.zip", zipped({{"c.pgn", "c"}})},
                          {"J\xFCrg.pgn", "d"}};
    const Lines expected{"f/A.PGN=a", "f/d/b.pgn.gz=b", "f/in.zip/c.pgn=c", "f/J\uFFFDrg.pgn=d"};
    EXPECT_EQ(listing_of(zipped(members)), expected);
    EXPECT_EQ(listing_of(packed(ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP, members)), expected);
    EXPECT_EQ(listing_of(packed(ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_XZ, members)), expected);
}

TEST_F(Inputs, A7zIsReadFromAFolderAndFromInsideAnArchive) {
    const std::string text = random_letters(300'000);
    const std::string archive = seven_zipped({{"a.pgn", text}, {"b.txt", "no"}, {"c.pgn", "c"}});
    folder.write("1.7z", archive);
    folder.write("2.zip", zipped({{"in.7z", archive}}));
    folder.write("3.pgn.xz", compressed(ARCHIVE_FILTER_XZ, "x"));
    EXPECT_EQ(listing(folder.path()),
              (Lines{"1.7z/a.pgn=" + text, "1.7z/c.pgn=c", "2.zip/in.7z/a.pgn=" + text,
                     "2.zip/in.7z/c.pgn=c", "3.pgn.xz=x"}));
}

TEST_F(Inputs, FoldersAreReadInNameOrderPastBadFiles) {
    std::filesystem::create_directories(folder.path("b/.git"));
    std::filesystem::create_directory_symlink(folder.path(), folder.path("b/loop"));
    std::filesystem::create_symlink("gone", folder.path("b/broken.pgn"));
    for (const char* name : {"c.pgn", "a.pgn", "b/z.pgn", "b/.git/x.pgn", "notes.txt"})
        folder.write(name, "x");
    EXPECT_EQ(listing(folder.path()),
              (Lines{"a.pgn=x", "!b/broken.pgn: cannot open it: No such file or directory",
                     "b/z.pgn=x", "c.pgn=x"}));

    Documents documents(folder.path("c.pgn"), {});
    test::drain(documents.next()->bytes);
    EXPECT_EQ(documents.bytes_read(), 1U);
    EXPECT_EQ(documents.total_bytes(), 1U);
}

TEST_F(Inputs, WhatCannotBeReadSaysWhy) {
    std::filesystem::create_directory(folder.path("empty"));
    EXPECT_EQ(listing(folder.path("empty")), Lines{"!empty: it holds no .pgn file"});
    EXPECT_EQ(listing_of(zipped({{"a.txt", "a"}})), Lines{"!f: it holds no .pgn file"});
    const std::string wide_window("\x28\xB5\x2F\xFD\0\x89\1\0\0", 9);
    EXPECT_NE(listing_of(wide_window).at(0).find("its window is over 128 MiB"), std::string::npos);
}

TEST_F(Inputs, WhatOnlyAnotherProgramCanOpenSaysWhich) {
    using namespace std::string_literals;
    std::string deflate64 = zipped({{"a.pgn", "a"}});
    deflate64[8] = 9;
    const std::string whole = seven_zipped({{"a.pgn", random_letters(300)}});
    const std::tuple<std::string, std::string, std::string> cases[] = {
        {"f", zipped({{"a.pgn", "a"}}, "encryption=zipcrypt"), "with 7-Zip and its password"},
        {"f", deflate64, "a method that Tactix lacks (Unsupported ZIP compression method"},
        {"f", "Rar!\x1A\7", "unpack it with 7-Zip or unrar"},
        {"f", "PK\7\x08PK\3\4", "put all the parts in one folder"},
        {"games.7z.001", whole.substr(0, 100), "put all the parts in one folder"},
        {"games.z01", "\xA7\x11", "put all the parts in one folder"},
        {"games.zip", "\xA7\x11", "put all the parts in one folder"},
        {"f", "\x08\0\2\0\xAD\0\3\0games.cbh"s, "open it in ChessBase, and save its games as PGN"},
        {"Games.CBZ", "\xA7\x11", "open it in ChessBase"},
        {"f", zipped({{"a.cbh", "a"}, {"a.cbg", "a"}}),
         "no .pgn file. As for a.cbh, it is in ChessBase"},
    };
    for (const auto& [name, bytes, advice] : cases) {
        const std::string said = listing(folder.write(name, bytes)).at(0);
        EXPECT_PRED_FORMAT2(IsSubstring, advice, said);
        for (const char* slander : {"damaged", "truncated", "cannot be decoded"})
            EXPECT_PRED_FORMAT2(testing::IsNotSubstring, slander, said);
    }
    EXPECT_EQ(listing(folder.write("misnamed.rar", zipped({{"a.pgn", "a"}}))),
              Lines{"misnamed.rar/a.pgn=a"});
    EXPECT_EQ(listing(folder.write("games.001", "a")), Lines{"games.001=a"});
}

TEST_F(Inputs, PackingIsLimitedInDepth) {
    for (const int filter : compressors) {
        std::string file = "a";
        for (std::size_t depth = 0; depth < max_packing_depth; ++depth)
            file = compressed(filter, file);
        EXPECT_EQ(listing_of(file), Lines{"f=a"});
        EXPECT_EQ(listing_of(zipped({{"a.pgn", file}})),
                  Lines{"!f/a.pgn: it is packed more than 4 layers deep: unpack it first"});
    }
}

constexpr std::size_t megabyte = std::size_t{1} << 20U;

std::string uploaded(const std::string& bytes) {
    try {
        return unpack_upload(bytes, {".pgn"}, megabyte);
    } catch (const base::Error& error) {
        return std::string("!") + error.what();
    }
}

TEST(Uploads, AreUnpackedIfTheyHoldOneFile) {
    EXPECT_EQ(uploaded("a"), "a");
    EXPECT_EQ(uploaded(""), "");
    for (const int filter : compressors) EXPECT_EQ(uploaded(compressed(filter, "a")), "a");
    EXPECT_EQ(uploaded(seven_zipped({{"read.me", "no"}, {"a.pgn", "a"}})), "a");
    EXPECT_EQ(uploaded(zipped({{"a.txt", "a"}})), "!the upload: it holds no .pgn file");
    EXPECT_EQ(uploaded(zipped({{"a.pgn", "a"}, {"b.pgn", "b"}})),
              "!the archive holds several files: upload them one at a time");
    EXPECT_EQ(uploaded(compressed(ARCHIVE_FILTER_GZIP, random_letters(300)).substr(0, 100)),
              "!the upload: the gzip data is truncated");
}

TEST(Uploads, AreLimitedByTheirUnpackedSize) {
    const std::string most(megabyte, 'a');
    EXPECT_TRUE(uploaded(packed(ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_XZ, {{"a.pgn", most}})) ==
                most);
    EXPECT_EQ(uploaded(compressed(ARCHIVE_FILTER_XZ, most + 'a')),
              "!the upload: its text is over 1 MB: send it in parts");
    EXPECT_EQ(uploaded(seven_zipped({{"big.txt", std::string(5 * megabyte, 'a')}, {"a.pgn", "a"}})),
              "!the upload: it is too large once unpacked: send it in parts");
}

} // namespace
} // namespace tactix::sources
