#include "formats/csv.hpp"

#include "base/text.hpp"
#include "formats/text.hpp"

#include <algorithm>

namespace tactix::formats {
namespace {

// Takes a quoted cell's text off the front of `rest`, which starts after the opening quote.
bool take_quoted(std::string_view& rest, std::string& cell) {
    while (true) {
        const std::size_t quote = rest.find('"');
        if (quote == std::string_view::npos) return false;
        cell += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (!rest.starts_with('"')) return true;
        cell += '"';
        rest.remove_prefix(1);
    }
}

// What word processors and web pages put in place of a space or a hyphen.
void undo_typography(std::string& cell) {
    if (cell.find('\xC2') == std::string::npos && cell.find('\xE2') == std::string::npos) return;
    constexpr std::pair<std::string_view, char> plain[] = {
        {"\u00A0", ' '}, {"\u202F", ' '}, {"\u2013", '-'}, {"\u2014", '-'}, {"\u2212", '-'}};
    for (const auto& [fancy, symbol] : plain) {
        for (std::size_t at = 0; (at = cell.find(fancy, at)) != std::string::npos;) {
            cell.replace(at, fancy.size(), 1, symbol);
        }
    }
}

// Apostrophes are skipped so that text which starts with one comes back whole too.
bool looks_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

std::optional<double> plain_decimal(std::string_view text, Range range) {
    const auto value = base::parse_number<double>(text);
    return value && range.holds(*value) ? value : std::nullopt;
}

std::string with_decimal_point(std::string text) {
    std::ranges::replace(text, ',', '.');
    return text;
}

// "1,234,567.5" without its commas, or the text as it is.
std::string without_grouping(std::string text) {
    const auto digits_from = [&](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    };
    std::size_t at = digits_from(0);
    if (at == 0 || at > 3 || at == text.size() || text[0] == '0') return text;
    const char sign = text[at];
    if (std::string_view(",. '").find(sign) == std::string_view::npos) return text;
    for (; at < text.size() && text[at] == sign && digits_from(at + 1) == 3; at += 3) {
        text.erase(at, 1);
    }
    return text;
}

} // namespace

bool split_cells(std::string_view row, char separator, std::vector<std::string>& cells) {
    // The strings are reused: a row usually has as many cells as the one before.
    std::size_t count = 0;
    for (bool more = true; more;) {
        if (count == cells.size()) cells.emplace_back();
        std::string& cell = cells[count++];
        cell.clear();
        while (row.starts_with(' ')) row.remove_prefix(1);
        if (row.starts_with('"')) {
            row.remove_prefix(1);
            if (!take_quoted(row, cell)) return false;
        }
        const std::size_t end = row.find(separator);
        cell += row.substr(0, end);
        more = end != std::string_view::npos;
        if (more) row.remove_prefix(end + 1);
        undo_typography(cell);
        if (const std::string_view core = trimmed(cell); core.size() != cell.size()) {
            cell = std::string(core);
        }
    }
    cells.resize(count);
    return true;
}

std::string text_cell(std::string_view text) {
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    std::string cell = quoted ? "\"" : "";
    if (looks_like_formula(text)) cell += '\'';
    for (const char symbol : text) cell.append(symbol == '"' ? 2 : 1, symbol);
    return quoted ? cell + '"' : cell;
}

std::string_view cell_text(std::string_view cell) {
    return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

std::optional<double> cell_number(std::string_view cell, Range range) {
    const std::string text(cell);
    const auto grouped = plain_decimal(with_decimal_point(without_grouping(text)), range);
    // In 1.542E+03 the point only looks like a sign between thousands.
    if (grouped && text.find_first_of("eE") == std::string::npos) return grouped;
    return plain_decimal(with_decimal_point(text), range);
}

} // namespace tactix::formats
