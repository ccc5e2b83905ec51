import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { numberedMove } from "../chess/notation";
import { openingFrames, playLine, playUci } from "../chess/ply";
import { goalNames } from "../filters/query";
import { Badge } from "../ui/parts";
import "./reports.css";
import { notated } from "../chess/notation";
import { enumerated } from "../ui/format";
import { linkTo, rich, t } from "../words/words";

export type Fact = [term: string, value: string | false | undefined];

/** The terms that have a value. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts user-text">
      {facts.map(([term, value]) => value && [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{value}</dd>])}
    </dl>
  );
}

function otherAcceptedMoves({ fen, setup, line, accepted }: Schema["Standing"]): string {
  const start = openingFrames(fen, setup)[1];
  const frames = [start, ...playLine(start, line)];
  const others = accepted.flatMap((moves, turn) =>
    moves
      .filter((move) => move !== line[2 * turn])
      .map((move) => numberedMove(playUci(frames[2 * turn] ?? start, move).ply)),
  );
  return enumerated(others);
}

/** A puzzle as it is now, whatever was decided about it before. */
export function StandingCard({ now, children }: { now: Schema["Standing"]; children: ComponentChildren }) {
  const { id, retired, revision } = now;
  return (
    <article class="card report">
      <Diagram fen={now.fen} setup={now.setup} />
      <div class="stack">
        <div class="row spread">
          <h2>{rich("page.reports.standing.puzzle_id_heading", { link: linkTo(`/puzzle/${id}`), id })}</h2>
          <div class="row">
            {now.private && <Badge>{t("page.reports.standing.private_badge")}</Badge>}
            <Badge tone={retired ? "bad" : "good"}>
              {retired
                ? t("page.reports.standing.puzzle_retired_badge")
                : revision > 1
                  ? t("page.reports.standing.repaired_in_play_badge")
                  : t("page.reports.standing.in_play_badge")}
            </Badge>
          </div>
        </div>
        <Facts
          facts={[
            [t("page.reports.standing.goal_label"), goalNames[now.goal]],
            [t("page.reports.standing.solution_label"), notated(now.san)],
            [t("page.reports.standing.also_accepted_label"), otherAcceptedMoves(now)],
            [t("page.reports.standing.why_retired_label"), retired && now.reason],
          ]}
        />
        {children}
      </div>
    </article>
  );
}
