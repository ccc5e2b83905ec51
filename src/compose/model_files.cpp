#include "compose/model_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "compose/geometry.hpp"
#include "compose/notation.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace tactix::compose {
namespace {

constexpr std::size_t terms_in_line = 8; // LP readers limit the length of a line
constexpr double integer_tolerance = 1e-4;

std::string lp_sum(const Model& model, const std::vector<Term>& terms) {
    std::string text;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        text += fmt::format("{} {} {} {}", i > 0 && i % terms_in_line == 0 ? "\n   " : "",
                            terms[i].factor < 0 ? '-' : '+', std::abs(terms[i].factor),
                            model.variables[static_cast<std::size_t>(terms[i].variable)].name);
    }
    return text;
}

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    while (!line.empty()) {
        if (const auto word = base::take_until(line, " \t\r\"'=,;:>"); !word.empty())
            words.push_back(word);
    }
    return words;
}

// A variable's value follows the word "value" in XML, and otherwise its name.
bool is_set(const std::vector<std::string_view>& words, std::size_t name) {
    const auto label = std::ranges::find(words, "value");
    const std::size_t at =
        (label != words.end() ? static_cast<std::size_t>(label - words.begin()) : name) + 1;
    const double value =
        base::parse_number<double>(at < words.size() ? words[at] : "").value_or(-1);
    if (std::abs(value) < integer_tolerance) return false;
    if (std::abs(value - 1) < integer_tolerance) return true;
    throw base::Error("{} is neither 0 nor 1: this is not an integer solution", words[name]);
}

struct Post {
    Man man;
    int square;
};

std::map<std::string, Post, std::less<>> all_posts() {
    std::map<std::string, Post, std::less<>> posts;
    for (const Side side : both_sides) {
        for (const Kind kind : all_kinds) {
            for (const int square : each(Board{}.squares())) {
                posts.emplace(piece_variable_name({side, kind}, square),
                              Post{{side, kind}, square});
            }
        }
    }
    return posts;
}

void put(const Post& post, const Board& board, Placement& placement) {
    if ((board.squares() & only(post.square)) == 0) {
        throw base::Error("{} is off the {} board: give the --board of the model",
                          square_name(post.square), to_string(board));
    }
    if (man_on(placement, post.square))
        throw base::Error("two pieces stand on {}", square_name(post.square));
    placement[post.man.side][post.man.kind] |= only(post.square);
}

} // namespace

std::string to_lp(const Model& model) {
    std::vector<Term> objective;
    std::string binaries;
    for (int index = 0; const Variable& variable : model.variables) {
        if (variable.is_attack) objective.push_back({.variable = index, .factor = 1});
        binaries += fmt::format(" {}\n", variable.name);
        ++index;
    }
    if (objective.empty()) objective.push_back({.variable = 0, .factor = 0});
    std::string text =
        fmt::format("\\ The most attacking board: {}\nMaximize\n attacks:{}\nSubject To\n",
                    to_string(model.problem), lp_sum(model, objective));
    for (std::size_t number = 0; const Row& row : model.rows) {
        text += fmt::format(" r{}:{} {} {}\n", number++, lp_sum(model, row.terms),
                            row.is_equation ? "=" : "<=", row.limit);
    }
    return text + "Binaries\n" + binaries + "End\n";
}

std::string to_mps(const Model& model) {
    std::string rows;
    std::string limits;
    std::vector<std::string> columns(model.variables.size());
    for (std::size_t number = 0; const Row& row : model.rows) {
        rows += fmt::format(" {} r{}\n", row.is_equation ? 'E' : 'L', number);
        if (row.limit != 0) limits += fmt::format(" rhs r{} {}\n", number, row.limit);
        for (const Term term : row.terms) {
            const auto column = static_cast<std::size_t>(term.variable);
            columns[column] +=
                fmt::format(" {} r{} {}\n", model.variables[column].name, number, term.factor);
        }
        ++number;
    }
    std::string text =
        fmt::format("* The most attacking board: {}\nNAME tactix FREE\nROWS\n N attacks\n{}"
                    "COLUMNS\n first 'MARKER' 'INTORG'\n",
                    to_string(model.problem), rows);
    std::string bounds;
    for (std::size_t column = 0; const Variable& variable : model.variables) {
        if (variable.is_attack) text += fmt::format(" {} attacks -1\n", variable.name);
        text += columns[column++];
        bounds += fmt::format(" UP bound {} 1\n", variable.name);
    }
    return fmt::format("{} last 'MARKER' 'INTEND'\nRHS\n{}BOUNDS\n{}ENDATA\n", text, limits,
                       bounds);
}

Placement parse_solution(const Problem& problem, std::string_view text) {
    // A file may go on to further solutions, or to dual values under the same names.
    text = text.substr(0, text.find("</CPLEXSolution>"));
    auto unread = all_posts();
    Placement placement{};
    while (!text.empty()) {
        const std::vector<std::string_view> words = words_of(base::take_until(text, "\n<"));
        for (std::size_t i = 0; i < words.size(); ++i) {
            const auto post = unread.find(words[i]);
            if (post == unread.end()) continue;
            if (is_set(words, i)) put(post->second, problem.board, placement);
            unread.erase(post);
        }
    }
    if (placement == Placement{})
        throw base::Error("it sets no piece variable, such as wK_e4, to 1");
    if (const Problem found = problem_of(problem.board, placement); found != problem) {
        throw base::Error("it places {}, not {}: give the --army of the model", to_string(found),
                          to_string(problem));
    }
    return placement;
}

} // namespace tactix::compose
