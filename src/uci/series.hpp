#pragma once

#include "uci/engine.hpp"

// All that an engine knows is the searches since it was last cleared. So any engine of the same
// kind can take another's place, by making those again.
namespace tactix::uci {

// The searches since an engine was cleared, in order. Only the first may be `afresh`.
using Series = std::vector<Search>;

// An engine that only keeps its series, and has each answer found elsewhere.
class SeriesEngine : public Engine {
public:
    void clear() final { series_.clear(); }
    Analysis search(const Search& request) final;

private:
    // The answer to the series' last search.
    virtual Analysis answer(const Series& series) = 0;

    Series series_;
};

// Gets answers from one real engine, which nothing else may use.
class SeriesRunner {
public:
    // The answer to the series' last search. The earlier ones are made too, unless they are just
    // what the engine has done.
    Analysis answer(const Series& series, Engine& engine);

private:
    Series done_;
};

} // namespace tactix::uci
