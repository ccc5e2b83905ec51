#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

// Each kind of id has a type, so that one cannot be passed for another. No row has the id 0.
namespace tactix {

enum class AppealId : std::int64_t {};
enum class AssignmentId : std::int64_t {};
enum class AttemptId : std::int64_t {};
enum class ClassId : std::int64_t {};
enum class CollectionId : std::int64_t {};
enum class DeckId : std::int64_t {};
enum class GameId : std::int64_t {};
enum class JobId : std::int64_t {};
enum class LinkedAccountId : std::int64_t {};
enum class MiningConfigId : std::int64_t {};
enum class NoticeId : std::int64_t {};
enum class PackId : std::int64_t {};
enum class ReportId : std::int64_t {};
enum class ReviewId : std::int64_t {};
enum class RunId : std::int64_t {};
enum class UserId : std::int64_t {};
// What tables refer to a puzzle by. Users know it by another id, which is text.
enum class PuzzleNumber : std::int64_t {};

template <typename T>
concept IsId = std::is_enum_v<T> && std::same_as<std::underlying_type_t<T>, std::int64_t>;

// The API gives these ids as text, and the others as numbers.
template <typename T>
concept IsTextId =
    std::same_as<T, AttemptId> || std::same_as<T, ReviewId> || std::same_as<T, RunId>;

// Lets fmt print an id.
template <IsId Id>
constexpr std::int64_t format_as(Id id) {
    return static_cast<std::int64_t>(id);
}

} // namespace tactix
