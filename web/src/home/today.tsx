import { ArrowRight } from "lucide-preact";
import { mayRegister } from "../account/sign-in";
import type { Schema } from "../api/client";
import { drillAddress } from "../drills/address";
import { linkTo, rich, t } from "../words/words";
import { addressOfNext, describeDrill, describeStep } from "./plan";

function RegisterNote() {
  return mayRegister() ? (
    <p class="muted small">{rich("page.home.today.register_keep_all_new", { link: linkTo("/register") })}</p>
  ) : null;
}

export function NothingLeft({ plan }: { plan: Schema["Plan"] }) {
  return (
    <>
      <p class="muted">
        {plan.done > 0
          ? t("page.home.today.todays_plan_done_puzzles", { puzzles: plan.done })
          : t("page.home.today.nothing_due_no_new")}
      </p>
      <div class="row">
        <a class="button primary" href="/progress">
          {t("page.home.today.see_my_progress_button")}
        </a>
        {!plan.has_games && !plan.pupil && (
          <a class="button" href="/games">
            {t("page.home.today.add_your_games_button")}
          </a>
        )}
        <a class="button" href="/blitz">
          {t("page.home.today.play_blitz_button")}
        </a>
      </div>
      <RegisterNote />
    </>
  );
}

export function Today({ plan }: { plan: Schema["Plan"] }) {
  if (plan.steps.length === 0 && !plan.drill && !plan.job) return <NothingLeft plan={plan} />;
  return (
    <>
      <ol class="plan">
        {plan.steps.map((step) => (
          <li key={step.theme ?? step.kind}>
            {describeStep(step)}
            <p class="muted small">{step.why}</p>
          </li>
        ))}
        {plan.drill && (
          <li>
            <a href={drillAddress(plan.drill)}>{describeDrill(plan.drill)}</a>
            <p class="muted small">{plan.drill.why}</p>
          </li>
        )}
      </ol>
      {plan.job && <p class="muted">{t("page.home.today.games_being_searched_newest")}</p>}
      <div class="row">
        <a class="button primary" href={addressOfNext(plan)}>
          {plan.done > 0 ? t("page.home.today.go_on_button") : t("page.home.today.start_button")}{" "}
          <ArrowRight />
        </a>
        {plan.minutes > 0 && (
          <span class="muted">{t("page.home.today.about_minutes", { minutes: plan.minutes })}</span>
        )}
      </div>
      <RegisterNote />
    </>
  );
}
