#pragma once

#include "mine/question.hpp"
#include "mine/searcher.hpp"

namespace tactix::mine {

// Where looks come from: an engine, or a record of one. A look depends on its question and its size
// alone, so two looks are two opinions, and a record can stand in for the engine.
class Evidence {
public:
    virtual ~Evidence() = default;

    // Nothing if a record does not go so deep.
    virtual std::optional<Look> look(const Question& question, std::int64_t nodes) = 0;
};

class EngineEvidence final : public Evidence {
public:
    // A turn's look stops when more moves than this are accepted.
    EngineEvidence(Searcher& searcher, int most_accepted)
        : searcher_(searcher), most_accepted_(most_accepted) {}

    std::optional<Look> look(const Question& question, std::int64_t nodes) override;

private:
    Look look_at_lead(const chess::Position& position, std::int64_t nodes);
    Look look_at_turn(const Question& question, std::int64_t nodes);
    Look look_at_reply(const Question& question, std::int64_t nodes);

    Searcher& searcher_;
    int most_accepted_;
};

// Every shortest mate, if there is one in so many moves.
std::optional<Look> proven_look(const chess::Position& position, int most_moves);

} // namespace tactix::mine
