import { Lightbulb } from "lucide-preact";
import { withCheckedFilter } from "../filters/checked-link";
import type { Mode } from "../modes/mode";
import { t } from "../words/words";
import { ExamplePage } from "./example-page";
import { PracticePage } from "./path-page";
import { PuzzlePage } from "./puzzle-page";

export const practice: Mode = {
  name: t("page.practice.mode_name"),
  pages: {
    "/practice": PracticePage,
    "/practice/:id": ExamplePage,
    "/puzzle/:id?": withCheckedFilter(PuzzlePage),
  },
  card: { icon: Lightbulb, text: t("page.practice.mode_card_text") },
  nextPuzzle: "/puzzle",
  hints: true,
  linksPuzzle: true,
};
