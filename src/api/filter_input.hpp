#pragma once

#include "api/input.hpp"
#include "store/filter.hpp"

// A choice of puzzles, as a request gives it. It has no viewer yet: see train::visible_filter.
namespace tactix::api {

// From the fields of the schema Filter, which have been checked against it.
store::Filter filter_from(const Json& fields);

// The field `filter`. Without it, every puzzle matches.
store::Filter filter_in(const Input& body);

} // namespace tactix::api
