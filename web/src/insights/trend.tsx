import UPlot from "uplot";
import type { Schema } from "../api/client";
import { type Canvas, Chart } from "../ui/chart";
import { decimal, enumerated, gameDate, grouped, percent } from "../ui/format";
import { t } from "../words/words";

type Months = Schema["InsightGroup"][];

const perGame = ({ mistakes, games }: Months[number]) => mistakes / games;

function drawTrend({ element, colour, axis }: Canvas, months: Months): UPlot {
  const monthAt = (index: number | null) => gameDate(months[index ?? -1]?.key ?? "");
  const options: UPlot.Options = {
    width: element.clientWidth,
    height: 200,
    padding: [8, 32, 0, 0],
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.ceil(most + 0.1)] } },
    cursor: { y: false, drag: { x: false } },
    axes: [
      {
        ...axis,
        size: 32,
        gap: 12,
        space: 70,
        incrs: [1, 2, 3, 6, 12, 60],
        grid: { show: false },
        values: (_, ticks) => ticks.map(monthAt),
      },
      {
        ...axis,
        size: 36,
        values: (_, ticks) => ticks.map(grouped),
        grid: { stroke: colour("--border"), width: 1 },
      },
    ],
    series: [
      {
        label: t("page.insights.trend.month_label"),
        value: (_, index) => monthAt(index ?? months.length - 1),
      },
      {
        label: t("page.insights.trend.mistakes_a_game_label"),
        stroke: colour("--accent"),
        width: 2,
        points: { show: true, size: 7, fill: colour("--accent") },
        value: (_, __, ___, index) => {
          const month = months.at(index ?? -1);
          if (!month) return "";
          return t("page.insights.trend.month_figures", {
            mistakes: decimal(perGame(month), 1),
            games: month.games,
            accuracy: percent(month.accuracy, 100),
          });
        },
      },
    ],
  };
  return new UPlot(options, [months.map((_, index) => index), months.map(perGame)], element);
}

export function Trend({ months }: { months: Months }) {
  const figures = months.slice(-12).map((month) => `${gameDate(month.key)}: ${decimal(perGame(month), 1)}`);
  return (
    <Chart
      label={t("page.insights.trend.mistakes_game_month_list_spoken", { list: enumerated(figures) })}
      data={months}
      draw={(canvas) => drawTrend(canvas, months)}
    />
  );
}
