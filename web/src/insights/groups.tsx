import type { Schema } from "../api/client";
import { grouped, percent } from "../ui/format";
import { Card } from "../ui/page";

type Group = Schema["InsightGroup"];

/** A column with a bar, of which the longest is full, and a column of text. */
interface Columns {
  bar: [heading: string, value: (group: Group) => number, unit: string];
  beside: [heading: string, text: (group: Group) => string];
}

const errorRate: Columns["bar"] = ["Moves that were mistakes", (g) => (100 * g.mistakes) / g.moves, "%"];

export const columns = {
  motifs: { bar: ["Points lost", ({ cost }) => cost, ""], beside: ["Times", (g) => grouped(g.mistakes)] },
  moves: { bar: errorRate, beside: ["Moves", ({ moves }) => grouped(moves)] },
  games: {
    bar: errorRate,
    beside: ["Score", ({ wins, draws, losses }) => percent(wins + draws / 2, wins + draws + losses)],
  },
} satisfies Record<string, Columns>;

interface Props extends Columns {
  title: string;
  groups: Group[];
}

export function GroupTable({ title, groups, bar: [heading, value, unit], beside }: Props) {
  if (groups.length === 0) return null;
  const longest = Math.max(...groups.map(value)) || 1;
  return (
    <Card title={title}>
      <table class="groups">
        <thead>
          <tr>
            <td />
            <th class="number">Games</th>
            <th class="number">{beside[0]}</th>
            <th>{heading}</th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr key={group.key}>
              <th scope="row" class="user-text">
                {group.title}
              </th>
              <td class="number">{grouped(group.games)}</td>
              <td class="number">{beside[1](group)}</td>
              <td>
                <span class="share">
                  <progress aria-hidden="true" max={longest} value={value(group)} />
                  {value(group).toFixed(1)}
                  {unit}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
