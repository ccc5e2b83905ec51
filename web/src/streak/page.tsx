import { Flame } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RunPage } from "../runs/page";
import { t } from "../words/words";

function StreakPage() {
  return (
    <RunPage kind="streak" icon={Flame} pitch={t("page.streak.how_far_get_title")}>
      {t("page.streak.no_clock_each_puzzle")}
    </RunPage>
  );
}

export const streak: Mode = {
  name: t("page.streak.mode_name"),
  pages: { "/streak": withCheckedFilter(StreakPage) },
  card: { icon: Flame, text: t("page.streak.mode_card_text") },
};
