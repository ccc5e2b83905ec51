import { Lightbulb } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { later } from "../shell/later";
import { t } from "../words/words";
import { PuzzlePage } from "./puzzle-page";

export const practice: Mode = {
  name: t("page.practice.mode_name"),
  pages: {
    "/practice": later("PracticePage"),
    "/practice/:id": later("ExamplePage"),
    "/puzzle/:id?": withCheckedFilter(PuzzlePage),
  },
  card: { icon: Lightbulb, text: t("page.practice.mode_card_text") },
  nextPuzzle: "/puzzle",
  hints: true,
  linksPuzzle: true,
};
