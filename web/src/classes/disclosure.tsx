import { t } from "../words/words";

/** Told to a pupil before they join, and on their class's page. */
export function WhatCoachesSee({ madeHere = false }: { madeHere?: boolean }) {
  return (
    <ul class="disclosure">
      <li>{t("page.classes.disclosure.homework_each_result_time")}</li>
      <li>{t("page.classes.disclosure.positions_own_games_when")}</li>
      <li>{t("page.classes.disclosure.ratings_how_they_changed")}</li>
      <li>{t("page.classes.disclosure.lessons")}</li>
      <li>{t("page.classes.disclosure.weeks")}</li>
      <li>{t("page.classes.disclosure.insights_only_if_allow")}</li>
      {madeHere && <li>{t("page.classes.disclosure.coach_made_account_give")}</li>}
      <li>{t("page.classes.disclosure.other_pupils_see_none")}</li>
    </ul>
  );
}
