import type { Schema } from "../api/client";
import { decimal, percentage } from "../ui/format";
import { t } from "../words/words";

/** "1.2 in 100 moves, now 0.6". */
export function ratesOf({ theme, before, since }: Schema["Weakness"]): string {
  const decimals = [before, since].some((one) => one && one.rate > 0 && one.rate < 0.2) ? 2 : 1;
  const figure = ({ rate }: Schema["Rate"]) => (theme ? decimal(rate, decimals) : percentage(rate / 100));
  const unit = theme ? "moves" : "games";
  return since
    ? t("page.progress.rates.before_and_now", { unit, before: figure(before), now: figure(since) })
    : t("page.progress.rates.so_far", { unit, rate: figure(before) });
}
