#pragma once

#include "puzzle/json.hpp"
#include "solving/mode.hpp"

template <>
struct tactix::base::JsonForm<tactix::solving::Mode> {
    static Json write(solving::Mode mode) { return mode->name; }
    static solving::Mode read(const Json& json, const JsonLimits& limits) {
        return solving::Mode::named(from_json<std::string>(json, limits));
    }
};
