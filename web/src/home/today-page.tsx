import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { isActive } from "../games/jobs";
import { Trainer } from "../solve/trainer";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Notice, Stat } from "../ui/parts";
import { NameForm } from "./name-form";
import { describeStep, loadPlan } from "./plan";
import { NothingLeft } from "./today";

function Searching({ job: { games, total, note } }: { job: Schema["Job"] }) {
  return (
    <>
      <progress aria-label="Games searched" max={total ?? 1} value={games} />
      <p role="status">{note ?? (total ? `${games} of ${count(total, "game")} searched.` : "Starting…")}</p>
      <p class="muted">Your first mistake will appear here as soon as it is found.</p>
    </>
  );
}

function NoExercise({ plan, job }: { plan: Schema["Plan"]; job?: Schema["Job"] }) {
  if (job && isActive(job) && plan.done === 0) return <Searching job={job} />;
  if (!job || plan.has_games || isActive(job)) return <NothingLeft plan={plan} />;
  return (
    <>
      <Notice error={new Error(job.error ?? job.note ?? "The search was stopped.")} />
      <NameForm games={plan.can_add} />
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
            note={`${describeStep(step)}.${plan.job ? " More games are being searched." : ""}`}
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
