import { Zap } from "lucide-preact";
import { RunPage } from "../runs/page";

export function StormPage() {
  return (
    <RunPage kind="storm" icon={Zap} pitch="Three minutes, a point a puzzle">
      They start very easy. Correct moves in a row earn time: 3, 5, 7 and 10 seconds at 5, 12, 20 and 30, then
      10 for every 10. A wrong move costs 10 seconds.
    </RunPage>
  );
}
