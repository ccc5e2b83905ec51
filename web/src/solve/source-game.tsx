import type { Schema } from "../api/client";
import { numberedMove } from "../chess/notation";
import { playUci } from "../chess/ply";
import { markNames } from "../filters/query";
import { gameDate } from "../ui/format";
import { Badge } from "../ui/parts";
import { rich, t } from "../words/words";
import type { Solver } from "./solver";

/** Who played, where and when. */
export function GameName({ source: { white, black, event, date, url } }: { source: Schema["Source"] }) {
  // Isolated, so that a name written from right to left cannot turn its neighbours round.
  const players = (white || black) && (
    <>
      <bdi>{white ?? "?"}</bdi> – <bdi>{black ?? "?"}</bdi>
    </>
  );
  const name = players || (url && t("page.solve.source_game.the_game"));
  // Lichess puts a tournament's address after its name.
  const occasion = [event?.replace(/\s*https?:\S+/, ""), date && gameDate(date)].filter(Boolean).join(", ");
  return (
    <div class="user-text">
      {name && (
        <p>
          {url ? (
            <a href={url} target="_blank" rel="noreferrer">
              {name}
            </a>
          ) : (
            name
          )}
        </p>
      )}
      {occasion && <p class="muted small">{occasion}</p>}
    </div>
  );
}

export function SourceGame({ solver, source }: { solver: Solver; source: Schema["Source"] }) {
  const { played, found, mark, yours } = source;
  const move = played && numberedMove(playUci(solver.start, played).ply);
  const exercise = solver.attempt.goal === "avoid";
  const deed = found ? "found" : exercise ? "played" : "missed";
  const name = source[solver.color];
  return (
    <div class="user-text">
      <GameName source={source} />
      {move && (
        <p class="small">
          {name
            ? rich("page.solve.source_game.player_moved", { deed, name, move })
            : t("page.solve.source_game.side_moved", { deed, side: solver.color, move })}
        </p>
      )}
      {mark && yours && (
        <Badge tone={mark === "found" ? "good" : "warn"}>
          {exercise && mark === "missed" ? t("page.solve.source_game.mistake_badge") : markNames[mark]}
        </Badge>
      )}
    </div>
  );
}
