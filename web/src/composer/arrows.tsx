import { squareFile, squareRank } from "chessops/util";
import type { Attack } from "./placement";

// In squares. An arrow stops short of both pieces, and keeps to its right so that one coming back shows too.
const clearance = 0.3;
const sidestep = 0.06;

function outline({ from, to }: Attack): string {
  const [files, ranks] = [squareFile(to) - squareFile(from), squareRank(from) - squareRank(to)];
  const length = Math.hypot(files, ranks);
  const point = (along: number, aside: number) => [
    squareFile(from) + 0.5 + (files * along - ranks * (sidestep + aside)) / length,
    7.5 - squareRank(from) + (ranks * along + files * (sidestep + aside)) / length,
  ];
  const tip = length - clearance;
  const neck = tip - 0.15;
  const side = (sign: number) => [
    point(clearance, sign * 0.018),
    point(neck, sign * 0.018),
    point(neck, sign * 0.07),
  ];
  return [...side(1), point(tip, 0), ...side(-1).reverse()].join(" ");
}

export function Arrows({ attacks }: { attacks: Attack[] }) {
  return (
    <svg class="attack-arrows" viewBox="0 0 8 8" aria-hidden="true">
      {attacks.map((attack) => (
        <polygon key={`${attack.from} ${attack.to}`} data-attacker={attack.color} points={outline(attack)} />
      ))}
    </svg>
  );
}
