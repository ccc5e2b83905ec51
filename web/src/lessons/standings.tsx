import { Flag } from "lucide-preact";
import type { Schema } from "../api/client";
import { listed } from "../ui/format";
import { t } from "../words/words";

export const laneName = (lane: number): string => t("page.lessons.standings.lane", { lane });

/** How many are still at it, and then who has won. */
export function RaceNews({ race: { standings } }: { race: Schema["Race"] }) {
  const racing = standings.filter(({ finished }) => !finished).length;
  const winners = standings.filter(({ place, score }) => place === 1 && score > 0);
  const names = listed(winners.map(({ name, lane }) => name ?? laneName(lane)));
  return (
    <p class="race-news user-text" role="status">
      {racing > 0
        ? t("page.lessons.standings.still_racing", { racing, racers: standings.length })
        : winners.length > 0 && t("page.lessons.standings.first_place", { names })}
    </p>
  );
}

export function Standings({ race: { standings }, ownLane }: { race: Schema["Race"]; ownLane?: number }) {
  if (standings.length === 0) return <p class="muted">{t("page.lessons.standings.nobody_yet")}</p>;
  const best = Math.max(1, ...standings.map(({ score }) => score));
  return (
    <ol class="standings" aria-label={t("page.lessons.standings.spoken")}>
      {standings.map(({ lane, place, score, finished, name }) => (
        <li key={lane} aria-current={lane === ownLane}>
          <span class="muted">{place}.</span>
          <span class="user-text">{name ?? laneName(lane)}</span>
          <progress aria-hidden="true" max={best} value={score} />
          <strong>{score}</strong>
          {finished && <Flag role="img" aria-label={t("page.lessons.standings.finished_spoken")} />}
        </li>
      ))}
    </ol>
  );
}
