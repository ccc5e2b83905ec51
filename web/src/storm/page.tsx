import { Zap } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RunPage } from "../runs/page";
import { t } from "../words/words";

function StormPage() {
  return (
    <RunPage kind="storm" icon={Zap} pitch={t("page.storm.three_minutes_point_puzzle_title")}>
      {t("page.storm.they_start_very_easy")}
    </RunPage>
  );
}

export const storm: Mode = {
  name: t("page.storm.mode_name"),
  pages: { "/storm": withCheckedFilter(StormPage) },
  card: { icon: Zap, text: t("page.storm.mode_card_text") },
};
