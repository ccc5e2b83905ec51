import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { numberedSan } from "../chess/notation";
import { openingFrames, playLine, playUci } from "../chess/ply";
import { goalNames } from "../filters/query";
import { Badge } from "../ui/parts";
import "./reports.css";

/** The terms that have a value. */
export function Facts({ facts }: { facts: Record<string, string | false | undefined> }) {
  return (
    <dl class="facts user-text">
      {Object.entries(facts).map(
        ([term, value]) => value && [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{value}</dd>],
      )}
    </dl>
  );
}

function otherAcceptedMoves({ fen, setup, line, accepted }: Schema["Standing"]): string {
  const start = openingFrames(fen, setup)[1];
  const frames = [start, ...playLine(start, line)];
  return accepted
    .flatMap((moves, turn) =>
      moves
        .filter((move) => move !== line[2 * turn])
        .map((move) => numberedSan(playUci(frames[2 * turn] ?? start, move).ply)),
    )
    .join(", ");
}

/** A puzzle as it is now, whatever was decided about it before. */
export function StandingCard({ now, children }: { now: Schema["Standing"]; children: ComponentChildren }) {
  const { id, retired, revision } = now;
  return (
    <article class="card report">
      <Diagram fen={now.fen} setup={now.setup} />
      <div class="stack">
        <div class="row spread">
          <h2>
            Puzzle <a href={`/puzzle/${id}`}>{id}</a>
          </h2>
          <div class="row">
            {now.private && <Badge>Private</Badge>}
            <Badge tone={retired ? "bad" : "good"}>
              {retired ? "Puzzle retired" : revision > 1 ? "Repaired, in play" : "In play"}
            </Badge>
          </div>
        </div>
        <Facts
          facts={{
            Goal: goalNames[now.goal],
            "Its solution": now.san,
            "Also accepted": otherAcceptedMoves(now),
            "Why retired": retired && now.reason,
          }}
        />
        {children}
      </div>
    </article>
  );
}
