import { Brain } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { RatedTrainer } from "../solve/rated-trainer";
import { t } from "../words/words";

function StandardPage() {
  return <RatedTrainer mode="standard" filterNote={t("page.standard.set_chosen_theme_unrated")} />;
}

export const standard: Mode = {
  name: t("page.standard.mode_name"),
  pages: { "/standard": withCheckedFilter(StandardPage) },
  card: { icon: Brain, text: t("page.standard.mode_card_text") },
  standing: (user) => user.standard,
  clock: "hidden",
};
