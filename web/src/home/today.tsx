import { ArrowRight } from "lucide-preact";
import { mayRegister } from "../account/sign-in";
import type { Schema } from "../api/client";
import { linkTo, rich, t } from "../words/words";
import { describeStep } from "./plan";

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
        <a class="button primary" href={plan.has_games ? "/games/insights" : "/games"}>
          {plan.has_games
            ? t("page.home.today.see_my_insights_button")
            : t("page.home.today.add_your_games_button")}
        </a>
        <a class="button" href="/blitz">
          {t("page.home.today.play_blitz_button")}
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
      {plan.job && <p class="muted">{t("page.home.today.games_being_searched_newest")}</p>}
      <div class="row">
        <a class="button primary" href="/today">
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
