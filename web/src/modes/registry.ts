import { blitz } from "../blitz/page";
import { memorize } from "../memorize/page";
import { OfflinePage } from "../offline/page";
import { OfflineSetPage } from "../offline/set-page";
import { practice } from "../practice/page";
import { standard } from "../standard/page";
import { storm } from "../storm/page";
import { streak } from "../streak/page";
import { t } from "../words/words";
import type { Modes } from "./mode";

/** In the order of the menu and the home page. */
export const modes: Modes = {
  blitz,
  standard,
  storm,
  streak,
  memorize,
  practice,
  // Its pages are among those of classes.
  homework: { name: t("page.modes.registry.mode_homework_name"), pages: {} },
  offline: {
    name: t("page.offline.title"),
    pages: { "/offline": OfflinePage, "/offline/:id": OfflineSetPage },
  },
};
