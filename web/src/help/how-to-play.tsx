import { lettered } from "../chess/notation";
import { linkTo, rich, t } from "../words/words";

export function HowToPlay() {
  return (
    <>
      <h2>{t("page.help.how_to_play.solving_heading")}</h2>
      <p>{t("page.help.how_to_play.each_puzzle_opens_mistake")}</p>
      <p>{t("page.help.how_to_play.drag_piece_click_then")}</p>
      <ul>
        <li>{rich("page.help.how_to_play.correct_where_two_moves")}</li>
        <li>{rich("page.help.how_to_play.good_but_better_move")}</li>
        <li>{rich("page.help.how_to_play.not_move_attempt_failed")}</li>
      </ul>
      <p>{t("page.help.how_to_play.explanation_comes_sentences_what")}</p>
      <p>{rich("page.help.how_to_play.once_solution_show_move", { link: linkTo("/profile") })}</p>
      <h2>{t("page.help.how_to_play.ways_to_train_heading")}</h2>
      <ul>
        <li>
          {rich("page.help.how_to_play.blitz_timed_rated_every", {
            blitz: linkTo("/blitz"),
            ratings: linkTo("/help/ratings"),
          })}
        </li>
        <li>{rich("page.help.how_to_play.standard_same_no_clock", { link: linkTo("/standard") })}</li>
        <li>
          {rich("page.help.how_to_play.storm_gives_three_minutes", {
            storm: linkTo("/storm"),
            streak: linkTo("/streak"),
          })}
        </li>
        <li>
          {rich("page.help.how_to_play.memorize_repeats_deck_until", {
            memorize: linkTo("/memorize"),
            ratings: linkTo("/help/ratings"),
          })}
        </li>
        <li>{rich("page.help.how_to_play.practice_any_puzzle_hints", { link: linkTo("/practice") })}</li>
        <li>{rich("page.help.how_to_play.endgames_are_played_out", { link: linkTo("/endgames") })}</li>
      </ul>
      <p>{rich("page.help.how_to_play.my_games_makes_puzzles", { link: linkTo("/games") })}</p>
      <p>
        {rich("page.help.how_to_play.shared_collections_other_members", { link: linkTo("/collections") })}
      </p>
      <h2>{t("page.help.how_to_play.your_own_mistakes_heading")}</h2>
      <p>{t("page.help.how_to_play.give_lichess_chess_com")}</p>
      <p>{rich("page.help.how_to_play.deck_my_mistakes_fills", { link: linkTo("/memorize/mistakes") })}</p>
      <p>{rich("page.help.how_to_play.each_games_review_which", { link: linkTo("/games/all") })}</p>
      <p>
        {rich("page.help.how_to_play.today_and_progress", {
          today: linkTo("/today"),
          progress: linkTo("/progress"),
        })}
      </p>
      <h2>{t("page.help.how_to_play.keyboard_screen_reader_heading")}</h2>
      <ul>
        <li>
          {rich("page.help.how_to_play.typing", { piece_move: lettered("Nf3"), promotion: lettered("e8=Q") })}
        </li>
        <li>{rich("page.help.how_to_play.step_through_moves_when")}</li>
        <li>{rich("page.help.how_to_play.tab_reaches_sentences_explanation")}</li>
        <li>{t("page.help.how_to_play.screen_reader_announces_every")}</li>
      </ul>
    </>
  );
}
