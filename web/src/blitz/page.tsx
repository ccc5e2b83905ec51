import { Timer } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RatedTrainer } from "../solve/rated-trainer";

function BlitzPage() {
  return (
    <RatedTrainer
      mode="blitz"
      filterNote="Blitz by theme is unrated. A rated puzzle that you have begun stays open, with its clock running, and comes first in any Blitz without a theme."
    />
  );
}

export const blitz: Mode = {
  name: "Blitz",
  pages: { "/blitz": withCheckedFilter(BlitzPage) },
  card: { icon: Timer, text: "New puzzles at your level, rated, against the clock." },
  standing: (user) => user,
  ratesPuzzles: true,
  clock: "par",
};
