import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import type { Schema } from "../api/client";
import { type Canvas, Chart } from "../ui/chart";
import { percent, percentage } from "../ui/format";
import { t } from "../words/words";

interface Props {
  game: Schema["GameReview"];
  /** How many moves are on the board. */
  shown: number;
  onChoose: (plies: number) => void;
}

/** The player's chances after each move, with a dot on each of their mistakes. */
export function ChancesGraph({ game, shown, onChoose }: Props) {
  const chart = useRef<UPlot>();
  const current = useRef(shown);
  current.current = shown;
  useEffect(() => chart.current?.redraw(false), [shown]);
  const sign = game.side === "white" ? 1 : -1;
  const chances = [game, ...game.moves].map((after) => 50 + 50 * sign * after.chances);
  const playerBegan = game.fen.includes(" w ") === (game.side === "white");
  const dots = (judgement: string) =>
    chances.map((value, plies) =>
      game.moves[plies - 1]?.judgement === judgement && (plies % 2 === 1) === playerBegan ? value : null,
    );

  function draw({ element, colour, axis }: Canvas): UPlot {
    const dotted = (name: string): UPlot.Series => ({
      paths: () => null,
      points: { show: true, size: 9, fill: colour(name), stroke: colour("--surface") },
    });
    function markShown({ ctx, bbox, valToPos }: UPlot) {
      ctx.fillStyle = colour("--text");
      ctx.fillRect(valToPos(current.current, "x", true) - 1, bbox.top, 2, bbox.height);
    }
    const options: UPlot.Options = {
      width: element.clientWidth,
      height: 120,
      padding: [8, 6, 8, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: { x: { time: false }, y: { range: [0, 100] } },
      axes: [
        { show: false },
        {
          ...axis,
          size: 48,
          splits: [0, 50, 100],
          values: [0, 0.5, 1].map((share) => percentage(share)),
          grid: { stroke: colour("--border"), width: 1 },
        },
      ],
      series: [
        {},
        {
          stroke: colour("--accent"),
          fill: `${colour("--accent")}2b`,
          fillTo: 50,
          width: 2,
          points: { show: false },
        },
        dotted("--warn"),
        dotted("--bad"),
      ],
      hooks: { draw: [markShown] },
    };
    const plies = chances.map((_, index) => index);
    const drawn = new UPlot(options, [plies, chances, dots("mistake"), dots("blunder")], element);
    drawn.over.addEventListener("click", ({ offsetX }) => onChoose(drawn.posToIdx(offsetX)));
    chart.current = drawn;
    return drawn;
  }
  const label = t("page.review.graph.summary_spoken", { chances: percent(chances[shown] ?? 50, 100) });
  return <Chart label={label} data={game} draw={draw} />;
}
