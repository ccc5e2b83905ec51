import { ArrowRight } from "lucide-preact";
import { mayRegister } from "../account/sign-in";
import type { Schema } from "../api/client";
import { count } from "../ui/format";
import { describeStep } from "./plan";

function RegisterNote() {
  return mayRegister() ? (
    <p class="muted small">
      <a href="/register">Register</a> to keep all this, and to have your new games fetched daily.
    </p>
  ) : null;
}

export function NothingLeft({ plan }: { plan: Schema["Plan"] }) {
  return (
    <>
      <p class="muted">
        {plan.done > 0
          ? `That is today’s plan done: ${count(plan.done, "puzzle")}. There is a new one tomorrow.`
          : "Nothing is due, and no new mistake is waiting."}
      </p>
      <div class="row">
        <a class="button primary" href={plan.has_games ? "/games/insights" : "/games"}>
          {plan.has_games ? "See my insights" : "Add your games"}
        </a>
        <a class="button" href="/blitz">
          Play Blitz
        </a>
      </div>
      <RegisterNote />
    </>
  );
}

export function Today({ plan }: { plan: Schema["Plan"] }) {
  if (plan.steps.length === 0 && !plan.job) return <NothingLeft plan={plan} />;
  return (
    <>
      <ol class="plan">
        {plan.steps.map((step) => (
          <li key={step.kind}>{describeStep(step)}</li>
        ))}
      </ol>
      {plan.job && <p class="muted">Your games are being searched, the newest first.</p>}
      <div class="row">
        <a class="button primary" href="/today">
          {plan.done > 0 ? "Go on" : "Start"} <ArrowRight />
        </a>
        {plan.minutes > 0 && <span class="muted">About {count(plan.minutes, "minute")}</span>}
      </div>
      <RegisterNote />
    </>
  );
}
