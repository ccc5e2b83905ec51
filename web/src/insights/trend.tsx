import UPlot from "uplot";
import type { Schema } from "../api/client";
import { type Canvas, Chart } from "../ui/chart";
import { count, gameDate } from "../ui/format";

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
      { ...axis, size: 36, grid: { stroke: colour("--border"), width: 1 } },
    ],
    series: [
      { label: "Month", value: (_, index) => monthAt(index ?? months.length - 1) },
      {
        label: "Mistakes a game",
        stroke: colour("--accent"),
        width: 2,
        points: { show: true, size: 7, fill: colour("--accent") },
        value: (_, __, ___, index) => {
          const month = months.at(index ?? -1);
          if (!month) return "";
          return `${perGame(month).toFixed(1)} (${count(month.games, "game")}, accuracy ${Math.round(month.accuracy)}%)`;
        },
      },
    ],
  };
  return new UPlot(options, [months.map((_, index) => index), months.map(perGame)], element);
}

export function Trend({ months }: { months: Months }) {
  const figures = months.slice(-12).map((month) => `${gameDate(month.key)}: ${perGame(month).toFixed(1)}`);
  return (
    <Chart
      label={`Mistakes a game, by month. ${figures.join(", ")}.`}
      data={months}
      draw={(canvas) => drawTrend(canvas, months)}
    />
  );
}
