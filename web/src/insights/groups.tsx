import type { Schema } from "../api/client";
import { decimal, grouped, percent, percentage } from "../ui/format";
import { Card } from "../ui/page";
import { t } from "../words/words";

type Group = Schema["InsightGroup"];

/** A column with a bar, of which the longest is full, and a column of text. */
interface Columns {
  bar: [heading: string, value: (group: Group) => number, text: (value: number) => string];
  beside: [heading: string, text: (group: Group) => string];
}

const errorRate: Columns["bar"] = [
  t("page.insights.groups.moves_that_were_mistakes"),
  (g) => g.mistakes / g.moves,
  (share) => percentage(share, 1),
];

export const columns = {
  motifs: {
    bar: [t("page.insights.groups.columns_motifs_bar"), ({ cost }) => cost, (cost) => decimal(cost, 1)],
    beside: [t("page.insights.groups.columns_motifs_beside"), (g) => grouped(g.mistakes)],
  },
  moves: {
    bar: errorRate,
    beside: [t("page.insights.groups.columns_moves_beside"), ({ moves }) => grouped(moves)],
  },
  games: {
    bar: errorRate,
    beside: [
      t("page.insights.groups.columns_games_beside"),
      ({ wins, draws, losses }) => percent(wins + draws / 2, wins + draws + losses),
    ],
  },
} satisfies Record<string, Columns>;

interface Props extends Columns {
  title: string;
  groups: Group[];
}

export function GroupTable({ title, groups, bar: [heading, value, text], beside }: Props) {
  if (groups.length === 0) return null;
  const longest = Math.max(...groups.map(value)) || 1;
  return (
    <Card title={title}>
      <table class="groups">
        <thead>
          <tr>
            <td />
            <th class="number">{t("page.insights.groups.games_column")}</th>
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
                  {text(value(group))}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
