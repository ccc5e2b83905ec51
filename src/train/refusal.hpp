#pragma once

#include "base/error.hpp"

namespace tactix::train {

enum class Fault { bad_input, not_logged_in, forbidden, not_found, conflict, too_often, busy };

// A request that is turned down, with nothing changed. The message is for the user who made it.
class Refusal : public base::Error {
public:
    template <typename... Values>
    Refusal(Fault fault, fmt::format_string<const Values&...> format, const Values&... values)
        : Error(fmt::format(format, values...)), fault_(fault) {}

    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

// There is no puzzle to give. The code tells programs why.
class OutOfPuzzles : public Refusal {
public:
    OutOfPuzzles(const char* code, std::string_view message, Fault fault = Fault::not_found)
        : Refusal(fault, "{}", message), code_(code) {}

    [[nodiscard]] const char* code() const { return code_; }

private:
    const char* code_;
};

} // namespace tactix::train
