import { useEffect, useRef } from "preact/hooks";
import type UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { theme } from "../state/settings";

/** What a chart is drawn with: its element, and the page's colours. */
export interface Canvas {
  element: HTMLElement;
  colour: (name: string) => string;
  axis: UPlot.Axis;
}

interface Props {
  label: string;
  /** It is drawn again when this changes. */
  data: unknown;
  draw: (canvas: Canvas) => UPlot;
}

/** A chart as wide as its place. */
export function Chart({ label, data, draw }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(draw);
  latest.current = draw;
  // A canvas keeps the colours that it was drawn in.
  const drawnFor = theme.value;
  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const colour = (name: string) => getComputedStyle(element).getPropertyValue(name);
    const axis = { stroke: colour("--muted"), font: "12px Inter, sans-serif", ticks: { show: false } };
    const chart = latest.current({ element, colour, axis });
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: chart.height }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [data, drawnFor]);
  return <div ref={holder} class="chart" role="img" aria-label={label} />;
}
