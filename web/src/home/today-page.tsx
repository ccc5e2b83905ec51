import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { isActive } from "../games/jobs";
import { Trainer } from "../solve/trainer";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Notice, OutOf, Stat } from "../ui/parts";
import { linkTo, rich, sentences, t } from "../words/words";
import { FailedJob, howFarItGot } from "./failed-job";
import { NameForm } from "./name-form";
import { describeStep, loadPlan, requestFor } from "./plan";
import { Today } from "./today";

function Searching({ job: { games, total, note }, done }: { job: Schema["Job"]; done: number }) {
  return (
    <>
      <progress aria-label={t("page.home.today.games_searched_spoken")} max={total ?? 1} value={games} />
      <p role="status">
        {note ??
          (total ? t("page.home.today.games_searched", { games, total }) : t("page.home.today.starting"))}
      </p>
      <p class="muted">
        {done === 0
          ? t("page.home.today.first_mistake_appear_soon")
          : t("page.home.today.done_puzzles_today_what", { puzzles: done })}
      </p>
    </>
  );
}

function NoExercise({ plan, job }: { plan: Schema["Plan"]; job?: Schema["Job"] }) {
  // The job may have ended since the plan was made, which then lacks its last games.
  if (job && (plan.job || isActive(job))) return <Searching job={job} done={plan.done} />;
  if (plan.failed_job) return <FailedJob job={plan.failed_job} canAdd={plan.can_add} />;
  if (!job || plan.has_games) return <Today plan={plan} />;
  return (
    <>
      <Notice error={new Error(job.error ?? job.note ?? t("page.home.today.the_search_was_stopped_error"))} />
      <NameForm games={plan.can_add} />
    </>
  );
}

function StepNote({ plan, step }: { plan: Schema["Plan"]; step: Schema["PlanStep"] }) {
  return (
    <>
      {sentences(
        t("page.home.today.step_as_sentence", { step: describeStep(step) }),
        step.why,
        !!plan.job && t("page.home.today.more_games_being_searched"),
      )}
      {plan.failed_job && (
        <>
          {" "}
          {howFarItGot(plan.failed_job)} {rich("page.home.today.ask_for_the_rest", { link: linkTo("/") })}
        </>
      )}
    </>
  );
}

/** One puzzle of the plan, which is asked for anew each time: it changes as games are searched. */
function NextInPlan({ onNext }: { onNext: () => void }) {
  const { query } = useLocation();
  async function load() {
    const plan = await loadPlan();
    const id = plan.job ?? query.job;
    const params = { path: { job: String(id) } };
    const job = id ? await unwrap(api.GET("/api/v1/jobs/{job}", { params })) : undefined;
    // Whoever has just given their name is waiting for their own games.
    return { plan, job, step: query.job && !plan.has_games ? undefined : plan.steps[0] };
  }
  const next = useLoad(load, ({ plan, job, step }) => !step && !!(plan.job || (job && isActive(job))));
  return (
    <Loaded from={next}>
      {({ plan, job, step }) =>
        step && plan.next ? (
          <Trainer
            title={t("page.home.today.today_title")}
            request={requestFor(step, plan.next.puzzle)}
            stats={
              <Stat label={t("page.home.today.puzzle_label")}>
                <OutOf
                  part={plan.done + 1}
                  whole={plan.steps.reduce((sum, later) => sum + later.count, plan.done)}
                />
              </Stat>
            }
            note={<StepNote plan={plan} step={step} />}
            onNext={onNext}
          />
        ) : (
          <Page title={t("page.home.today.today_title")} width="form">
            <div class="card stack">
              <NoExercise plan={plan} job={job} />
            </div>
          </Page>
        )
      }
    </Loaded>
  );
}

export function TodayPage() {
  const [turn, setTurn] = useState(0);
  return <NextInPlan key={turn} onNext={() => setTurn(turn + 1)} />;
}
