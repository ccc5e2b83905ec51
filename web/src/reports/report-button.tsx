import { makeFen } from "chessops/fen";
import { MessageSquareWarning, Pencil } from "lucide-preact";
import type { Schema } from "../api/client";
import { sideName } from "../chess/notation";
import { listModes, useModes } from "../modes/mode";
import type { Ending } from "../solve/ending";
import type { Solver } from "../solve/solver";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Field, Form, Segments, TextArea, verbatim } from "../ui/form";
import { isNeutral, succeeded } from "../ui/format";
import { useInterval } from "../ui/load";
import { Notice } from "../ui/parts";
import { Draft } from "./draft";
import { decisionNames } from "./list";

interface Props {
  solver: Solver;
  ending: Ending;
}

const privacy = "This puzzle is private. A report shows its position and solution to the administrators.";

function fateOf(report: Schema["Report"] | undefined): string {
  if (!report) return "You have reported this puzzle.";
  const { status, reason } = report;
  if (status !== "queued") return `${decisionNames[status]}. ${reason}`;
  return `Thank you. ${reason || "The position will be searched again, deeply."} You will be told the answer.`;
}

function Sent({ draft }: { draft: Draft }) {
  return (
    <p class="notice user-text" role="status">
      {fateOf(draft.report.value)} See <a href="/reports">your reports</a>.
    </p>
  );
}

function ReportForm({ solver, ending }: Props) {
  const modeNames = Object.fromEntries(listModes(useModes()).map(({ key, name }) => [key, name])) as Record<
    Schema["Mode"],
    string
  >;
  const draft = Draft.of(solver, ending);
  if (draft.filed.value !== undefined)
    return (
      <>
        <Sent draft={draft} />
        {draft.report.value?.status !== "queued" && (
          <button type="button" class="button" onClick={() => draft.startAnew()}>
            Write another report
          </button>
        )}
      </>
    );
  const side = sideName(solver.color);
  const kept = (name: string) => ({
    name,
    defaultValue: draft.typed[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      draft.typed[name] = currentTarget.value;
    },
  });
  return (
    <Form submit="Send the report" onSubmit={() => draft.send()}>
      <p>The puzzle is searched again, deeply. Nothing below is required.</p>
      <Field
        label="The correct solution"
        hint={`The moves, from ${side}'s first.`}
        {...kept("solution")}
        {...verbatim}
      />
      <TextArea label="Comment (optional)" rows={2} {...kept("comment")} />
      <details
        open={draft.analysed.value}
        onToggle={({ currentTarget }) => {
          draft.analysed.value = currentTarget.open;
        }}
      >
        <summary>I have analysed it</summary>
        <div class="stack analysis-fields">
          <div class="fields">
            <Field label="Its score" hint={`For ${side}: +3.2, or #4.`} {...kept("score")} />
            <Field label="Next best score" hint="Of the second move." {...kept("next_best_score")} />
            <Field label="Program" placeholder="Stockfish 17" {...kept("program")} />
            <Field label="Seconds it ran" type="number" min={0} step="any" {...kept("seconds")} />
            <Field label="Puzzle" value={solver.attempt.puzzle} readOnly />
            <Field
              label="Position (FEN)"
              value={makeFen(solver.start.position.toSetup())}
              readOnly
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
          <Segments
            legend="Mode"
            options={modeNames}
            value={draft.mode.value}
            onChange={(mode) => {
              draft.mode.value = mode;
            }}
          />
        </div>
      </details>
      {ending.solution.now.private && (
        <p class="notice" data-tone="warn">
          {privacy}
        </p>
      )}
    </Form>
  );
}

export function ReportButton({ label, ...props }: Props & { label: "Report" | "Add details" }) {
  return (
    <DialogButton
      title="Report a wrong solution"
      label={label}
      icon={label === "Report" ? MessageSquareWarning : Pencil}
    >
      {() => <ReportForm {...props} />}
    </DialogButton>
  );
}

const reportPoll = 4000;

/** After a failure, one click reports it. Any report's fate is then shown here. */
export function QuickReport({ solver, ending }: Props) {
  const draft = Draft.of(solver, ending);
  const { run, busy, error } = useAction();
  const queued = draft.report.value?.status === "queued";
  useInterval(() => void draft.follow().catch(() => {}), queued ? reportPoll : undefined);
  if (draft.filed.value !== undefined) return <Sent draft={draft} />;
  const { outcome, solution } = ending;
  if (succeeded(outcome.result) || isNeutral(outcome.result) || outcome.skipped) return null;
  return (
    <div class="stack tight">
      <p class="muted small">
        {outcome.wrong_move
          ? "Do you think that your move was good?"
          : "Do you think that the solution is wrong?"}{" "}
        {solution.now.private && privacy}
      </p>
      <div class="actions">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(() => draft.send())}>
          <MessageSquareWarning /> Report it
        </button>
        {solver.phase.value === "failed" && (
          <ReportButton solver={solver} ending={ending} label="Add details" />
        )}
      </div>
      <Notice error={error} />
    </div>
  );
}
