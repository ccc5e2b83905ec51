import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { isActive } from "../games/jobs";
import { Trainer } from "../solve/trainer";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Notice, Stat } from "../ui/parts";
import { FailedJob, howFarItGot } from "./failed-job";
import { NameForm } from "./name-form";
import { describeStep, loadPlan } from "./plan";
import { NothingLeft } from "./today";

function Searching({ job: { games, total, note }, done }: { job: Schema["Job"]; done: number }) {
  return (
    <>
      <progress aria-label="Games searched" max={total ?? 1} value={games} />
      <p role="status">{note ?? (total ? `${games} of ${count(total, "game")} searched.` : "Starting…")}</p>
      <p class="muted">
        {done === 0
          ? "Your first mistake will appear here as soon as it is found."
          : `You have done ${count(done, "puzzle")} today. What these games add to the plan will appear here.`}
      </p>
    </>
  );
}

function NoExercise({ plan, job }: { plan: Schema["Plan"]; job?: Schema["Job"] }) {
  // The job may have ended since the plan was made, which then lacks its last games.
  if (job && (plan.job || isActive(job))) return <Searching job={job} done={plan.done} />;
  if (plan.failed_job) return <FailedJob job={plan.failed_job} canAdd={plan.can_add} />;
  if (!job || plan.has_games) return <NothingLeft plan={plan} />;
  return (
    <>
      <Notice error={new Error(job.error ?? job.note ?? "The search was stopped.")} />
      <NameForm games={plan.can_add} />
    </>
  );
}

function StepNote({ plan, step }: { plan: Schema["Plan"]; step: Schema["PlanStep"] }) {
  return (
    <>
      {describeStep(step)}.{plan.job && " More games are being searched."}
      {plan.failed_job && (
        <>
          {" "}
          {howFarItGot(plan.failed_job)} <a href="/">Ask for the rest</a>.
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
        step ? (
          <Trainer
            title="Today"
            request={
              step.deck
                ? { mode: "memorize", deck: step.deck }
                : { mode: "practice", filter: step.theme ? { themes: [step.theme] } : {} }
            }
            stats={
              <Stat label="Puzzle">
                {plan.done + 1}{" "}
                <small>of {plan.steps.reduce((sum, later) => sum + later.count, plan.done)}</small>
              </Stat>
            }
            note={<StepNote plan={plan} step={step} />}
            onNext={onNext}
          />
        ) : (
          <Page title="Today" width="form">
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
