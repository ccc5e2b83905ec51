import { Timer } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RatedTrainer } from "../solve/rated-trainer";
import { t } from "../words/words";

function BlitzPage() {
  return <RatedTrainer mode="blitz" filterNote={t("page.blitz.blitz_theme_unrated_rated")} />;
}

export const blitz: Mode = {
  name: t("page.blitz.mode_name"),
  pages: { "/blitz": withCheckedFilter(BlitzPage) },
  card: { icon: Timer, text: t("page.blitz.mode_card_text") },
  standing: (user) => user,
  ratesPuzzles: true,
  clock: "par",
};
