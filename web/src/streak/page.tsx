import { Flame } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RunPage } from "../runs/page";

function StreakPage() {
  return (
    <RunPage kind="streak" icon={Flame} pitch="How far can you get?">
      There is no clock, and each puzzle is a little harder. One wrong move ends it, and you may skip one
      puzzle.
    </RunPage>
  );
}

export const streak: Mode = {
  name: "Streak",
  pages: { "/streak": withCheckedFilter(StreakPage) },
  card: { icon: Flame, text: "Ever harder, until your first wrong move." },
};
