import UPlot from "uplot";
import type { Schema } from "../api/client";
import { type Canvas, Chart } from "../ui/chart";
import { shortDate } from "../ui/format";
import { t } from "../words/words";

type Points = Schema["Ratings"]["points"];

const height = 240;

/** A step for each attempt rather than a time axis, which would squeeze each sitting into a line. */
function draw({ element, colour, axis }: Canvas, points: Points): UPlot {
  const dateAt = (index: number | null) => {
    const point = points[index ?? -1];
    return point ? shortDate(point.at) : "";
  };
  const bound = { stroke: "transparent", points: { show: false }, class: "bound" };
  const options: UPlot.Options = {
    width: element.clientWidth,
    height,
    padding: [8, 20, 0, 0],
    scales: { x: { time: false } },
    cursor: { y: false, drag: { x: false } },
    axes: [
      {
        ...axis,
        size: 32,
        gap: 12,
        grid: { show: false },
        values: (_, ticks) =>
          ticks.map(dateAt).map((date, index, all) => (all.indexOf(date) === index ? date : "")),
      },
      { ...axis, size: 46, grid: { stroke: colour("--border"), width: 1 }, values: (_, ticks) => ticks },
    ],
    series: [
      { label: t("page.profile.chart.date_label"), value: (_, index) => dateAt(index ?? points.length - 1) },
      {
        label: t("page.profile.chart.rating_label"),
        stroke: colour("--accent"),
        width: 2,
        points: { show: false },
        value: (_, __, ___, index) => {
          const point = points.at(index ?? -1);
          return point ? `${Math.round(point.rating)} ± ${Math.round(point.rd)}` : "";
        },
      },
      bound,
      bound,
    ],
    bands: [{ series: [2, 3], fill: `${colour("--accent")}2b` }],
  };
  const column = (deviations: number) => points.map(({ rating, rd }) => rating + deviations * rd);
  return new UPlot(options, [points.map((_, index) => index), column(0), column(1), column(-1)], element);
}

export function RatingChart({ points }: { points: Points }) {
  const ratings = points.map(({ rating }) => Math.round(rating));
  const summary = t("page.profile.chart.summary_spoken", {
    first: ratings[0],
    last: ratings.at(-1),
    best: Math.max(...ratings),
  });
  return <Chart label={summary} data={points} draw={(canvas) => draw(canvas, points)} />;
}
