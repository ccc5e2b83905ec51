import { Check, Hourglass, X } from "lucide-preact";
import { gameEnd } from "../chess/game-end";
import { notated } from "../chess/notation";
import type { Message } from "../solve/banner";
import { t } from "../words/words";
import type { Game, Standing } from "./game";

const won = { tone: "good", icon: Check } as const;
const gone = { tone: "bad", icon: X } as const;

const finishes: Record<NonNullable<Standing["finish"]>, Message> = {
  mate: {
    title: t("page.play_on.finishes_mate_title"),
    detail: t("page.play_on.finishes_mate_detail"),
    ...won,
  },
  plain: {
    title: t("page.play_on.finishes_plain_title"),
    detail: t("page.play_on.finishes_plain_detail"),
    ...won,
  },
  held: { title: t("page.play_on.finishes_held_title"), ...won },
  slipped: { title: t("page.play_on.finishes_slipped_title"), ...gone },
  never_won: {
    title: t("page.play_on.finishes_never_won_title"),
    detail: t("page.play_on.finishes_never_won_detail"),
  },
  never_held: {
    title: t("page.play_on.finishes_never_held_title"),
    detail: t("page.play_on.finishes_never_held_detail"),
  },
  mated: { title: t("page.play_on.finishes_mated_title"), ...gone },
  stalemate: { title: t("page.play_on.finishes_stalemate_title"), ...gone },
  repetition: { title: t("page.play_on.finishes_repetition_title"), ...gone },
  fifty_moves: { title: t("page.play_on.finishes_fifty_moves_title"), ...gone },
  no_material: { title: t("page.play_on.finishes_no_material_title"), ...gone },
};

const movesMade = (game: Game): number =>
  game.played.value.filter(({ ply }) => ply?.color === game.side).length;

function taskOf(game: Game): string {
  const needed = game.standing.value?.moves_to_hold;
  if (game.goal.value !== "hold")
    return game.toMate.value ? t("page.play_on.winning_go_to_mate") : t("page.play_on.winning_bring_home");
  return needed === undefined
    ? t("page.play_on.hold_the_game")
    : t("page.play_on.hold_for_moves", { moves: needed - movesMade(game) });
}

/** What the top of the panel says. */
export function messageOf(game: Game): Message {
  const { finish, slip } = game.standing.value ?? {};
  if (game.busy.value)
    return {
      title: t("page.play_on.the_engine_is_thinking_title"),
      detail: t("page.play_on.one_moment"),
      icon: Hourglass,
    };
  if (!finish)
    return { title: t("page.play_on.side_to_move_title", { side: game.side }), detail: taskOf(game) };
  if (finish === "held")
    return {
      ...finishes.held,
      detail: gameEnd(game.played.value) ?? t("page.play_on.still_not_lost", { moves: movesMade(game) }),
    };
  if (!slip) return finishes[finish];
  const isLost = finish === "slipped" && game.goal.value === "hold";
  return {
    ...finishes[finish],
    ...(isLost && { title: t("page.play_on.finishes_lost_title") }),
    detail: t("page.play_on.it_slipped_at_move", { move: notated(slip.san) }),
  };
}
