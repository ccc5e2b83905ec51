import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Schema } from "../api/client";
import { theme } from "../state/settings";
import { shortDate } from "../ui/format";

type Points = Schema["Ratings"]["points"];

const height = 240;

/** A step for each attempt rather than a time axis, which would squeeze each sitting into a line. */
function draw(element: HTMLElement, points: Points): UPlot {
  const colour = (name: string) => getComputedStyle(element).getPropertyValue(name);
  const dateAt = (index: number | null) => {
    const point = points[index ?? -1];
    return point ? shortDate(point.at) : "";
  };
  const axis = { stroke: colour("--muted"), font: "12px Inter, sans-serif", ticks: { show: false } };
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
      { label: "Date", value: (_, index) => dateAt(index ?? points.length - 1) },
      {
        label: "Rating",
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
  const holder = useRef<HTMLDivElement>(null);
  // A canvas keeps the colours that it was drawn in.
  const drawnFor = theme.value;
  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const chart = draw(element, points);
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [points, drawnFor]);
  const ratings = points.map(({ rating }) => Math.round(rating));
  const summary = `Rating chart: from ${ratings[0]} to ${ratings.at(-1)}, at best ${Math.max(...ratings)}.`;
  return <div ref={holder} class="chart" role="img" aria-label={summary} />;
}
