import { Flame } from "lucide-preact";
import { RunPage } from "../runs/page";

export function StreakPage() {
  return (
    <RunPage kind="streak" icon={Flame} pitch="How far can you get?">
      There is no clock, and each puzzle is a little harder. One wrong move ends it, and you may skip one
      puzzle.
    </RunPage>
  );
}
