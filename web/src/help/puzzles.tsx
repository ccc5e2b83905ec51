import { linkTo, rich, t } from "../words/words";

export function Puzzles() {
  return (
    <>
      <h2>{t("page.help.puzzles.where_they_come_from_heading")}</h2>
      <p>{t("page.help.puzzles.engine_looks_through_real")}</p>
      <h2>{t("page.help.puzzles.what_you_are_asked_heading")}</h2>
      <ul>
        <li>{rich("page.help.puzzles.find_best_move_mate")}</li>
        <li>{rich("page.help.puzzles.save_game_few_moves", { link: linkTo("/settings") })}</li>
        <li>{rich("page.help.puzzles.find_better_move_than")}</li>
      </ul>
      <h2>{t("page.help.puzzles.what_counts_as_correct_heading")}</h2>
      <ul>
        <li>{t("page.help.puzzles.any_move_within_half")}</li>
        <li>{t("page.help.puzzles.where_mate_within_six")}</li>
        <li>{t("page.help.puzzles.asked_only_where_few")}</li>
      </ul>
      <h2>{t("page.help.puzzles.where_a_puzzle_ends_heading")}</h2>
      <p>{rich("page.help.puzzles.mate_after_quiet_move")}</p>
      <p>{t("page.help.puzzles.opponent_plays_strongest_defence")}</p>
      <h2>{t("page.help.puzzles.themes_heading")}</h2>
      <p>
        {rich("page.help.puzzles.each_puzzle_tagged_ideas", {
          practice: linkTo("/practice"),
          profile: linkTo("/profile"),
        })}
      </p>
      <h2>{t("page.help.puzzles.if_move_not_solution_heading")}</h2>
      <p>{t("page.help.puzzles.engine_searches_while_clock")}</p>
      <h2>{t("page.help.puzzles.if_solution_wrong_heading")}</h2>
      <p>{rich("page.help.puzzles.press_report_after_failure", { link: linkTo("/reports") })}</p>
    </>
  );
}
