import { ArrowRight, Eye, Flag, Lightbulb, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useMode } from "../modes/mode";
import { QuickReport } from "../reports/report-button";
import { useFocusOnMount } from "../ui/focus";
import { useInterval } from "../ui/load";
import { Notice } from "../ui/parts";
import { AuthorOnTry, AuthorsNotes, AuthorsTask } from "./author";
import { Caveats } from "./caveats";
import { MoveInput } from "./move-input";
import { Moves } from "./moves";
import { Outcome } from "./outcome";
import { Prompt } from "./prompt";
import { Reasons } from "./reasons";
import { WhyItFails } from "./refutation";
import { Solution } from "./review";
import type { Solver } from "./solver";
import { GameName } from "./source-game";
import "./panel.css";
import { t } from "../words/words";

/** A button can take the place of the one just pressed, and must not get the rest of a double click. */
const onFirstClick = (action: () => void) => (event: MouseEvent) => event.detail <= 1 && action();

function NextButton({ onNext }: { onNext: () => void }) {
  return (
    <button
      ref={useFocusOnMount<HTMLButtonElement>()}
      type="button"
      class="button primary next"
      onClick={onFirstClick(onNext)}
    >
      {t("page.solve.panel.next_puzzle_button")} <ArrowRight />
    </button>
  );
}

// Milliseconds before a puzzle can be given up. A press sooner than that was meant for the last one.
const unseenFor = 1000;

function Actions({ solver, onNext }: { solver: Solver; onNext: () => void }) {
  const phase = solver.phase.value;
  const { hints } = useMode(solver.attempt.mode);
  const [seen, setSeen] = useState(false);
  useInterval(() => setSeen(true), seen ? undefined : unseenFor);
  const action = (label: string, Icon: typeof Eye, onClick: (event: MouseEvent) => void) => (
    <button
      key={label}
      type="button"
      class="button"
      disabled={phase === "solving" && !seen}
      onClick={onClick}
    >
      <Icon /> {label}
    </button>
  );
  return (
    <div class="actions">
      {phase === "solving" &&
        hints &&
        action(t("page.solve.panel.hint_button"), Lightbulb, () => solver.askForHint())}
      {phase === "solving" &&
        action(
          t("page.solve.panel.give_up_button"),
          Flag,
          onFirstClick(() => solver.giveUp()),
        )}
      {phase === "failed" &&
        action(
          t("page.solve.panel.try_again_button"),
          RotateCcw,
          onFirstClick(() => solver.retry()),
        )}
      {(phase === "failed" || phase === "retrying") &&
        action(
          t("page.solve.panel.solution_button"),
          Eye,
          onFirstClick(() => solver.showSolution()),
        )}
      {!solver.inPlay.value && <NextButton key={phase} onNext={onNext} />}
    </div>
  );
}

interface Props {
  solver: Solver;
  onNext: () => void;
  /** Below the prompt. */
  note?: ComponentChildren;
  /** Controls for the board. */
  children: ComponentChildren;
}

/** Beside the board: the prompt, what can be done now, and the moves. */
export function Panel({ solver, onNext, note, children }: Props) {
  const ending = solver.ending.value;
  const refutation = solver.refutation.value;
  const game = solver.attempt.mistake?.game;
  const { clock } = useMode(solver.attempt.mode);
  const inPlay = solver.inPlay.value;
  return (
    <section class="card panel" aria-label={t("page.solve.panel.your_attempt_spoken")}>
      <Prompt solver={solver} />
      <div class="panel-body stack">
        {note}
        <AuthorsTask solver={solver} />
        <Caveats solver={solver} />
        {inPlay && game && <GameName source={game} />}
        <Notice error={solver.error.value} />
        {inPlay && <MoveInput solver={solver} />}
        <Actions solver={solver} onNext={onNext} />
        {ending && solver.phase.value === "review" && (
          <Reasons
            viewer={solver}
            reasons={ending.solution.reasons}
            before={solver.opening}
            label={t("page.solve.panel.explanation_spoken")}
          />
        )}
        {!inPlay && (
          <MoveInput solver={solver} purpose={solver.phase.value === "failed" ? "retry" : "analyse"} />
        )}
      </div>
      <div class="board-controls">{children}</div>
      <div class="panel-body stack">
        {inPlay && (
          <Moves
            solver={solver}
            line={{ steps: solver.played.value, branchesAt: 1 }}
            label={t("page.solve.panel.moves_so_far_spoken")}
          />
        )}
        {ending && solver.phase.value === "review" && <Solution solver={solver} ending={ending} />}
        {solver.phase.value === "review" && <AuthorsNotes solver={solver} />}
        <AuthorOnTry solver={solver} />
        {refutation && <WhyItFails solver={solver} refutation={refutation} />}
        {ending && !inPlay && !solver.arbiter.isOffline && <QuickReport solver={solver} ending={ending} />}
        {ending && (
          <Outcome outcome={ending.outcome} par={clock === "par" ? solver.attempt.par_ms : undefined} />
        )}
      </div>
    </section>
  );
}
