import { Zap } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RunPage } from "../runs/page";

function StormPage() {
  return (
    <RunPage kind="storm" icon={Zap} pitch="Three minutes, a point a puzzle">
      They start very easy. Correct moves in a row earn time: 3, 5, 7 and 10 seconds at 5, 12, 20 and 30, then
      10 for every 10. A wrong move costs 10 seconds.
    </RunPage>
  );
}

export const storm: Mode = {
  name: "Storm",
  pages: { "/storm": withCheckedFilter(StormPage) },
  card: { icon: Zap, text: "As many as you can in three minutes." },
};
