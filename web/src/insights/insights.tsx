import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { count, grouped } from "../ui/format";
import { Card } from "../ui/page";
import { Stat } from "../ui/parts";
import { columns, GroupTable } from "./groups";
import { Trend } from "./trend";
import "./insights.css";

interface Props {
  insights: Schema["Insights"];
  /** What to offer beside a finding. */
  action?: (finding: Schema["Finding"]) => ComponentChildren;
}

function Findings({ insights: { findings, games, least_games: least }, action }: Props) {
  if (findings.length === 0)
    return (
      <p class="muted">
        {games < least
          ? `${count(games, "game")} cannot show a pattern. Findings come with ${least} games or more.`
          : "No one kind of mistake stands out in these games."}
      </p>
    );
  return (
    <ol class="items">
      {findings.map((finding) => (
        <li key={finding.group.key} class="finding">
          <div class="user-text">
            <h3>{finding.sentence}</h3>
            <p class="muted small">
              That cost about {finding.cost.toFixed(1)} points.
              {finding.recent_games !== undefined &&
                ` It happened in ${finding.recent_games} of the latest ${Math.floor(games / 2)} games, and in ${finding.group.games - finding.recent_games} of the ${Math.ceil(games / 2)} before.`}
            </p>
          </div>
          {action?.(finding)}
        </li>
      ))}
    </ol>
  );
}

/** One player's insights, for themselves or for whoever else may see them. */
export function Insights({ insights, action }: Props) {
  const { all, thrown, months, won_positions: won } = insights;
  return (
    <>
      <Card title="What costs most">
        <Findings insights={insights} action={action} />
      </Card>
      <dl class="card stats">
        <Stat label="Games">{grouped(all.games)}</Stat>
        <Stat label="Won, drawn, lost">
          {all.wins}–{all.draws}–{all.losses}
        </Stat>
        <Stat label="Accuracy">{Math.round(all.accuracy)}%</Stat>
        <Stat label="Mistakes a game">{(all.mistakes / Math.max(1, all.games)).toFixed(1)}</Stat>
        <Stat label="Won positions let go">
          {thrown.games} <small>of {won}</small>
        </Stat>
      </dl>
      {months.length > 1 && all.games >= insights.least_games && (
        <Card title="Mistakes a game, by month">
          <Trend months={months} />
        </Card>
      )}
      <div class="group-cards">
        <GroupTable title="Tactics allowed" groups={insights.allowed} {...columns.motifs} />
        <GroupTable title="Tactics missed" groups={insights.missed} {...columns.motifs} />
        <GroupTable title="By phase" groups={insights.phases} {...columns.moves} />
        <GroupTable title="By time left" groups={insights.clocks} {...columns.moves} />
        <GroupTable title="By colour" groups={insights.colours} {...columns.games} />
        <GroupTable title="By time control" groups={insights.speeds} {...columns.games} />
        <GroupTable title="By opening" groups={insights.openings} {...columns.games} />
      </div>
      <p class="muted small">
        A point is a whole game: a move that turns a level game into a lost one gives away half a point.
      </p>
    </>
  );
}
