import { linkTo, rich, t } from "../words/words";

export function Ratings() {
  return (
    <>
      <h2>{t("page.help.ratings.play_against_puzzle_heading")}</h2>
      <p>{t("page.help.ratings.blitz_puzzle_both_glicko")}</p>
      <h2>{t("page.help.ratings.time_counts_heading")}</h2>
      <p>{t("page.help.ratings.par_10_seconds_plus")}</p>
      <table>
        <thead>
          <tr>
            <th>{t("page.help.ratings.result_column")}</th>
            <th class="number">{t("page.help.ratings.score_column")}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>{t("page.help.ratings.solved_within_par")}</td>
            <td class="number">1</td>
          </tr>
          <tr>
            <td>{t("page.help.ratings.solved_more_slowly")}</td>
            <td class="number formula">{t("page.help.ratings.slow_score_formula")}</td>
          </tr>
          <tr>
            <td>{t("page.help.ratings.failed_or_gave_up")}</td>
            <td class="number">0</td>
          </tr>
        </tbody>
      </table>
      <p>{t("page.help.ratings.slow_solve_easy_puzzle")}</p>
      <h2>{t("page.help.ratings.rd_how_sure_rating_heading")}</h2>
      <p>{rich("page.help.ratings.number_after_rating_deviation", { link: linkTo("/leaderboard") })}</p>
      <h2>{t("page.help.ratings.what_is_rated_heading")}</h2>
      <p>{t("page.help.ratings.attempt_blitz_standard_rated")}</p>
      <ul>
        <li>{t("page.help.ratings.site_drew_puzzle")}</li>
        <li>{t("page.help.ratings.tactix_mined_game_whoever")}</li>
        <li>{t("page.help.ratings.not_met_nor_been")}</li>
      </ul>
      <h2>{t("page.help.ratings.what_is_not_rated_heading")}</h2>
      <p>{t("page.help.ratings.where_blitz_standard_unrated")}</p>
      <ul>
        <li>{t("page.help.ratings.memorize_practice_storm_streak")}</li>
        <li>{t("page.help.ratings.puzzle_open_link_id")}</li>
        <li>{t("page.help.ratings.puzzle_whose_solution_got")}</li>
        <li>{t("page.help.ratings.set_theme_mates_alone")}</li>
        <li>{t("page.help.ratings.exercises_mistake_retired_puzzles")}</li>
      </ul>
      <p>{t("page.help.ratings.if_puzzle_later_retired")}</p>
      <p>{t("page.help.ratings.reloading_page_brings_back")}</p>
    </>
  );
}
