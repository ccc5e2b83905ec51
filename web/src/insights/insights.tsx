import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { grouped } from "../ui/format";
import { Card } from "../ui/page";
import { Stat } from "../ui/parts";
import { columns, GroupTable } from "./groups";
import { Trend } from "./trend";
import "./insights.css";
import { decimal, percent } from "../ui/format";
import { OutOf } from "../ui/parts";
import { sentences, t } from "../words/words";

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
          ? t("page.insights.too_few_games", { games, least })
          : t("page.insights.no_one_kind_mistake")}
      </p>
    );
  return (
    <ol class="items">
      {findings.map((finding) => (
        <li key={finding.group.key} class="finding">
          <div class="user-text">
            <h3>{finding.sentence}</h3>
            <p class="muted small">
              {sentences(
                t("page.insights.cost", { points: finding.cost }),
                finding.recent_games !== undefined &&
                  t("page.insights.trend", {
                    recent: finding.recent_games,
                    latest: Math.floor(games / 2),
                    earlier: finding.group.games - finding.recent_games,
                    before: Math.ceil(games / 2),
                  }),
              )}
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
  const { all, thrown, won_positions: won } = insights;
  const months = insights.months.filter(({ games }) => games >= insights.least_games_of_month);
  return (
    <>
      <Card title={t("page.insights.what_costs_most_title")}>
        <Findings insights={insights} action={action} />
      </Card>
      <dl class="card stats">
        <Stat label={t("page.insights.games_label")}>{grouped(all.games)}</Stat>
        <Stat label={t("page.insights.won_drawn_lost_label")}>
          {all.wins}–{all.draws}–{all.losses}
        </Stat>
        <Stat label={t("page.insights.accuracy_label")}>{percent(all.accuracy, 100)}</Stat>
        <Stat label={t("page.insights.mistakes_a_game_label")}>
          {decimal(all.mistakes / Math.max(1, all.games), 1)}
        </Stat>
        <Stat label={t("page.insights.won_positions_let_go_label")}>
          <OutOf part={thrown.games} whole={won} />
        </Stat>
      </dl>
      {months.length > 1 && all.games >= insights.least_games && (
        <Card title={t("page.insights.mistakes_game_month_title")}>
          <Trend months={months} />
          {months.length < insights.months.length && (
            <p class="muted small">
              {t("page.insights.thin_months_left_out", { least: insights.least_games_of_month })}
            </p>
          )}
        </Card>
      )}
      <div class="group-cards">
        <GroupTable
          title={t("page.insights.tactics_allowed_title")}
          groups={insights.allowed}
          {...columns.motifs}
        />
        <GroupTable
          title={t("page.insights.tactics_missed_title")}
          groups={insights.missed}
          {...columns.motifs}
        />
        <GroupTable title={t("page.insights.by_phase_title")} groups={insights.phases} {...columns.moves} />
        <GroupTable
          title={t("page.insights.by_time_left_title")}
          groups={insights.clocks}
          {...columns.moves}
        />
        <GroupTable title={t("page.insights.by_colour_title")} groups={insights.colours} {...columns.games} />
        <GroupTable
          title={t("page.insights.by_time_control_title")}
          groups={insights.speeds}
          {...columns.games}
        />
        <GroupTable
          title={t("page.insights.by_opening_title")}
          groups={insights.openings}
          {...columns.games}
        />
      </div>
      <p class="muted small">{t("page.insights.point_whole_game_move")}</p>
    </>
  );
}
