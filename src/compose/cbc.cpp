#include "compose/cbc.hpp"

#include "base/error.hpp"
#include "compose/geometry.hpp"
#include "compose/score.hpp"

#include <CbcEventHandler.hpp>
#include <CbcModel.hpp>
#include <ClpEventHandler.hpp>
#include <CoinPackedMatrix.hpp>
#include <OsiClpSolverInterface.hpp>

#include <cmath>

namespace tactix::compose {
namespace {

constexpr double rounding_margin = 1e-3;

// CBC minimises, so its objective is the negated number of attacks.
void load(const Model& model, OsiClpSolverInterface& solver) {
    std::vector<int> row_of;
    std::vector<int> column_of;
    std::vector<double> factors;
    std::vector<double> least;
    std::vector<double> most;
    for (const Row& row : model.rows) {
        for (const Term term : row.terms) {
            row_of.push_back(static_cast<int>(most.size()));
            column_of.push_back(term.variable);
            factors.push_back(term.factor);
        }
        least.push_back(row.is_equation ? row.limit : -solver.getInfinity());
        most.push_back(row.limit);
    }
    std::vector<double> costs;
    costs.reserve(model.variables.size());
    for (const Variable& variable : model.variables) costs.push_back(variable.is_attack ? -1 : 0);
    const std::vector<double> ones(costs.size(), 1);
    const CoinPackedMatrix matrix(true, row_of.data(), column_of.data(), factors.data(),
                                  static_cast<int>(factors.size()));
    solver.loadProblem(matrix, nullptr, ones.data(), costs.data(), least.data(), most.data());
    solver.messageHandler()->setLogLevel(0);
}

bool is_piece(const Variable& variable) {
    return !variable.is_attack && !variable.kinds.empty();
}

// What has been established. A simplex run that is cut short can look infeasible, so nothing
// that CBC says about the bound is believed once the stop has come.
class Findings {
public:
    Findings(const Model& model, const std::optional<Composition>& start,
             const std::stop_token& stop,
             const std::function<void(const SolverState&)>& on_progress)
        : model_(model), stop_(stop), on_progress_(on_progress),
          state_{.best = start, .bound = attack_ceiling(model.problem)} {}

    void note_board(const double* values) {
        if (values == nullptr) return;
        Placement placement{};
        for (const Variable& variable : model_.variables) {
            if (*values++ > 0.5 && is_piece(variable))
                placement[variable.side][variable.kinds[0]] |= only(variable.from);
        }
        const Composition found = scored(placement);
        if (state_.best && found.attacks <= state_.best->attacks) return;
        state_.best = found;
        report();
    }

    void note_bound(double least_objective) {
        if (stop_.stop_requested() || least_objective < -state_.bound) return;
        const int in_model =
            static_cast<int>(std::floor(std::max(rounding_margin - least_objective, 0.0)));
        const int bound =
            std::max({in_model, model_.at_least - 1, state_.best ? state_.best->attacks : 0});
        if (bound >= state_.bound) return;
        state_.bound = bound;
        report();
    }

    [[nodiscard]] bool is_over() const {
        const int enough =
            model_.at_least > 0 ? std::min(model_.at_least, state_.bound) : state_.bound;
        return stop_.stop_requested() || (state_.best && state_.best->attacks >= enough);
    }

    [[nodiscard]] const SolverState& state() const { return state_; }

private:
    void report() const {
        if (on_progress_) on_progress_(state_);
    }

    const Model& model_;
    const std::stop_token& stop_;
    const std::function<void(const SolverState&)>& on_progress_;
    SolverState state_;
};

// CBC's own time limit is checked too seldom: one simplex run on the full board takes seconds.
class SimplexBrake : public ClpEventHandler {
public:
    explicit SimplexBrake(std::stop_token stop) : stop_(std::move(stop)) {}

    int event(Event event) override {
        return event == endOfIteration && stop_.stop_requested() ? 0 : -1;
    }
    [[nodiscard]] ClpEventHandler* clone() const override { return new SimplexBrake(*this); }

private:
    std::stop_token stop_;
};

class TreeWatcher : public CbcEventHandler {
public:
    explicit TreeWatcher(Findings& findings) : findings_(&findings) {}

    using CbcEventHandler::event;
    CbcAction event(CbcEvent event) override {
        if (event != node && event != treeStatus) return noAction;
        findings_->note_board(model_->bestSolution());
        // The bound is brought up to date only for a status report.
        if (event == treeStatus) findings_->note_bound(model_->getBestPossibleObjValue());
        return findings_->is_over() ? stop : noAction;
    }
    [[nodiscard]] CbcEventHandler* clone() const override { return new TreeWatcher(*this); }

private:
    Findings* findings_;
};

void branch_and_bound(const Model& model, OsiClpSolverInterface& solver, Findings& findings) {
    // Whole pieces make the best values of all other variables whole too.
    for (int column = 0; const Variable& variable : model.variables) {
        if (is_piece(variable)) solver.setInteger(column);
        ++column;
    }
    CbcModel cbc(solver);
    cbc.setLogLevel(0);
    cbc.setCutoffIncrement(1 - (2 * rounding_margin));
    cbc.setNumberStrong(0);
    cbc.setNumberBeforeTrust(0);
    const TreeWatcher watcher(findings);
    cbc.passInEventHandler(&watcher);
    if (const auto& start = findings.state().best) {
        if (const auto values = values_for(model, start->placement)) {
            cbc.setBestSolution(values->data(), static_cast<int>(values->size()), -start->attacks);
            cbc.setCutoff(-start->attacks - cbc.getCutoffIncrement());
        }
    }
    cbc.branchAndBound();
    findings.note_board(cbc.bestSolution());
    // With the tree exhausted, no board is left but those already noted.
    if (cbc.isProvenOptimal() || cbc.isProvenInfeasible()) findings.note_bound(0);
}

} // namespace

SolverState solve_with_cbc(const Model& model, const std::optional<Composition>& start,
                           const std::stop_token& stop,
                           const std::function<void(const SolverState&)>& on_progress) {
    Findings findings(model, start, stop, on_progress);
    if (findings.is_over()) return findings.state();
    try {
        OsiClpSolverInterface solver;
        load(model, solver);
        const SimplexBrake brake(stop);
        solver.getModelPtr()->passInEventHandler(&brake);
        ClpSolve method;
        method.setSpecialOption(2, 1); // leave Ctrl-C to the caller
        solver.setSolveOptions(method);
        solver.initialSolve();
        if (solver.isProvenPrimalInfeasible()) {
            findings.note_bound(0);
        } else if (solver.isProvenOptimal()) {
            findings.note_bound(solver.getObjValue());
            if (!findings.is_over()) branch_and_bound(model, solver, findings);
        }
    } catch (const CoinError& error) {
        throw base::Error("CBC failed in {}: {}", error.methodName(), error.message());
    }
    return findings.state();
}

} // namespace tactix::compose
