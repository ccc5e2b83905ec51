import { makeFen } from "chessops/fen";
import { MessageSquareWarning, Pencil } from "lucide-preact";
import type { Schema } from "../api/client";
import { listModes, useModes } from "../modes/mode";
import type { Ending } from "../solve/ending";
import type { Solver } from "../solve/solver";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Field, Form, Segments, TextArea, verbatim } from "../ui/form";
import { isNeutral, succeeded } from "../ui/format";
import { useInterval } from "../ui/load";
import { Notice } from "../ui/parts";
import { linkTo, rich, sentences, t } from "../words/words";
import { Draft } from "./draft";
import { decisionOf } from "./list";

interface Props {
  solver: Solver;
  ending: Ending;
}

const privacy = t("page.reports.report.puzzle_private_report_shows");

function fateOf(report: Schema["Report"] | undefined): string {
  if (!report) return t("page.reports.report.reported_puzzle");
  const { status, reason } = report;
  if (status !== "queued") return sentences(decisionOf(status), reason);
  return sentences(
    t("page.reports.report.thank_you"),
    reason || t("page.reports.report.position_searched_again_deeply"),
    t("page.reports.report.told_answer"),
  );
}

function Sent({ draft }: { draft: Draft }) {
  return (
    <p class="notice user-text" role="status">
      {fateOf(draft.report.value)}{" "}
      {rich("page.reports.report.see_your_reports", { link: linkTo("/reports") })}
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
            {t("page.reports.report.write_another_report_button")}
          </button>
        )}
      </>
    );
  const side = solver.color;
  const kept = (name: string) => ({
    name,
    defaultValue: draft.typed[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      draft.typed[name] = currentTarget.value;
    },
  });
  return (
    <Form submit={t("page.reports.report.send_the_report_button")} onSubmit={() => draft.send()}>
      <p>{t("page.reports.report.puzzle_searched_again_deeply")}</p>
      <Field
        label={t("page.reports.report.the_correct_solution_label")}
        hint={t("page.reports.report.moves_side_s_first_hint", { side })}
        {...kept("solution")}
        {...verbatim}
      />
      <TextArea label={t("page.reports.report.comment_optional_label")} rows={2} {...kept("comment")} />
      <details
        open={draft.analysed.value}
        onToggle={({ currentTarget }) => {
          draft.analysed.value = currentTarget.open;
        }}
      >
        <summary>{t("page.reports.report.i_have_analysed_it_heading")}</summary>
        <div class="stack analysis-fields">
          <div class="fields">
            <Field
              label={t("page.reports.report.its_score_label")}
              hint={t("page.reports.report.side_3_2_4_hint", { side })}
              {...kept("score")}
            />
            <Field
              label={t("page.reports.report.next_best_score_label")}
              hint={t("page.reports.report.of_the_second_move_hint")}
              {...kept("next_best_score")}
            />
            <Field
              label={t("page.reports.report.program_label")}
              placeholder="Stockfish 17"
              {...kept("program")}
            />
            <Field
              label={t("page.reports.report.seconds_it_ran_label")}
              type="number"
              min={0}
              step="any"
              {...kept("seconds")}
            />
            <Field label={t("page.reports.report.puzzle_label")} value={solver.attempt.puzzle} readOnly />
            <Field
              label={t("page.reports.report.position_fen_label")}
              value={makeFen(solver.start.position.toSetup())}
              readOnly
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
          <Segments
            legend={t("page.reports.report.mode_label")}
            options={modeNames}
            value={draft.mode.value}
            onChange={(mode) => {
              draft.mode.value = mode;
            }}
          />
        </div>
      </details>
      {ending.solution.now?.private && (
        <p class="notice" data-tone="warn">
          {privacy}
        </p>
      )}
    </Form>
  );
}

export function ReportButton({ addsDetails, ...props }: Props & { addsDetails?: boolean }) {
  return (
    <DialogButton
      title={t("page.reports.report.report_a_wrong_solution_title")}
      label={
        addsDetails ? t("page.reports.report.add_details_button") : t("page.reports.report.report_button")
      }
      icon={addsDetails ? Pencil : MessageSquareWarning}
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
          ? t("page.reports.report.do_think_move_good")
          : t("page.reports.report.do_think_solution_wrong")}{" "}
        {solution.now?.private && privacy}
      </p>
      <div class="actions">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(() => draft.send())}>
          <MessageSquareWarning /> {t("page.reports.report.report_it_button")}
        </button>
        {solver.phase.value === "failed" && <ReportButton solver={solver} ending={ending} addsDetails />}
      </div>
      <Notice error={error} />
    </div>
  );
}
