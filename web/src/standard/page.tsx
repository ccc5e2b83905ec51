import { Brain } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RatedTrainer } from "../solve/rated-trainer";

function StandardPage() {
  return (
    <RatedTrainer
      mode="standard"
      filterNote="A set chosen by theme is unrated. A rated puzzle that you have begun stays open, and comes first in any set without a theme."
    />
  );
}

export const standard: Mode = {
  name: "Standard",
  pages: { "/standard": withCheckedFilter(StandardPage) },
  card: { icon: Brain, text: "Rated too, with no clock: calculate to the end." },
  standing: (user) => user.standard,
  clock: "hidden",
};
