import type { Schema } from "../api/client";
import type { Lines } from "../ui/losses";
import { t } from "../words/words";

export const goesWithClass = (losses: Schema["ClassLosses"]): Lines => [
  t("page.classes.losses.class_name_pupils_goes", { name: losses.name, pupils: losses.pupils }),
  losses.assignments > 0 &&
    t("page.classes.losses.its_homework_with_results_goes", {
      homework: losses.assignments,
      results: losses.tries,
    }),
  losses.deck_users > 0 &&
    t("page.classes.losses.puzzles_decks_members_goes", {
      puzzles: losses.deck_puzzles,
      members: losses.deck_users,
    }),
  losses.accounts > 0 &&
    t("page.classes.losses.coachs_way_reset_password_goes", { accounts: losses.accounts }),
];
