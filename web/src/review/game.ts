import { api, type Schema, unwrap } from "../api/client";
import type { Tone } from "../ui/parts";

type Judgement = NonNullable<Schema["ReviewedMove"]["judgement"]>;

interface Mark {
  sign: string;
  name: string;
  tone: Tone;
}

const judgements: Record<Judgement, Mark> = {
  inaccuracy: { sign: "?!", name: "Inaccuracy", tone: "accent" },
  mistake: { sign: "?", name: "Mistake", tone: "warn" },
  blunder: { sign: "??", name: "Blunder", tone: "bad" },
};

export function markOf({ judgement, praise }: Schema["ReviewedMove"]): Mark | undefined {
  if (judgement) return judgements[judgement];
  return praise ? { sign: "!", name: "Only move", tone: "good" } : undefined;
}

export const opponentOf = (game: Schema["Game"]): string => (game.side === "white" ? game.black : game.white);

export function outcomeOf({ result, side }: Schema["Game"]): [string, Tone?] {
  if (result === "*") return ["Unfinished"];
  if (result === "1/2-1/2") return ["Draw"];
  return (result === "1-0") === (side === "white") ? ["Won", "good"] : ["Lost", "bad"];
}

export const loadGames = (query: { before?: string; limit?: number }): Promise<Schema["Games"]> =>
  unwrap(api.GET("/api/v1/me/games", { params: { query } }));
