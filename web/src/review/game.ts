import { api, type Schema, unwrap } from "../api/client";
import type { Tone } from "../ui/parts";
import { t } from "../words/words";

type Judgement = NonNullable<Schema["ReviewedMove"]["judgement"]>;

interface Mark {
  sign: string;
  name: string;
  /** For the opponent's move. */
  theirs: string;
  tone: Tone;
}

const judgements: Record<Judgement, Mark> = {
  inaccuracy: {
    sign: "?!",
    name: t("page.review.game.judgements_inaccuracy_name"),
    theirs: t("page.review.game.judgements_inaccuracy_theirs"),
    tone: "accent",
  },
  mistake: {
    sign: "?",
    name: t("page.review.game.judgements_mistake_name"),
    theirs: t("page.review.game.judgements_mistake_theirs"),
    tone: "warn",
  },
  blunder: {
    sign: "??",
    name: t("page.review.game.judgements_blunder_name"),
    theirs: t("page.review.game.judgements_blunder_theirs"),
    tone: "bad",
  },
};

export function markOf({ judgement, praise }: Schema["ReviewedMove"]): Mark | undefined {
  if (judgement) return judgements[judgement];
  return praise
    ? {
        sign: "!",
        name: t("page.review.game.only_move"),
        theirs: t("page.review.game.their_only_move"),
        tone: "good",
      }
    : undefined;
}

export const opponentOf = (game: Schema["Game"]): string => (game.side === "white" ? game.black : game.white);

export function outcomeOf({ result, side }: Schema["Game"]): [string, Tone?] {
  if (result === "*") return [t("page.review.game.unfinished")];
  if (result === "1/2-1/2") return [t("page.review.game.draw")];
  return (result === "1-0") === (side === "white")
    ? [t("page.review.game.won"), "good"]
    : [t("page.review.game.lost"), "bad"];
}

export const loadGames = (query: { before?: string; limit?: number }): Promise<Schema["Games"]> =>
  unwrap(api.GET("/api/v1/me/games", { params: { query } }));
