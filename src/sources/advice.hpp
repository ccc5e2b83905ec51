#pragma once

#include "words/message.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Files that are sound, but that only another program can open: what each is, and what to do.
namespace tactix::sources {

// By its first bytes.
std::optional<words::Message> advice_by_content(std::string_view head);
// For those that have no signature, and for those that are passed over unread.
std::optional<words::Message> advice_by_name(std::string_view name);

// For the last part of a split zip, which is named as a whole one is, beside its .z01.
std::optional<words::Message> advice_by_neighbour(const std::filesystem::path& file);

// For an archive that libarchive has opened, and cannot read on in.
words::Message advice_on_encryption();
// Nothing if libarchive's `cause` may mean damage.
std::optional<words::Message> advice_on_method(std::string_view cause);

} // namespace tactix::sources
