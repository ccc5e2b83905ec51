import type { Schema } from "../api/client";
import { drillAddress } from "../drills/address";
import { filterQuery } from "../filters/query";
import { shortDate } from "../ui/format";
import { Badge, type Tone } from "../ui/parts";
import { linkTo, rich, sentences, t } from "../words/words";
import { ratesOf } from "./rates";

type Weakness = Schema["Weakness"];

const changes: Record<Weakness["change"], { badge: string; why: string; tone?: Tone }> = {
  untrained: {
    badge: t("page.progress.weaknesses.untrained_badge"),
    why: t("page.progress.weaknesses.untrained"),
  },
  too_early: {
    badge: t("page.progress.weaknesses.too_early_badge"),
    why: t("page.progress.weaknesses.too_early"),
  },
  unclear: { badge: t("page.progress.weaknesses.unclear_badge"), why: t("page.progress.weaknesses.unclear") },
  better: {
    badge: t("page.progress.weaknesses.better_badge"),
    why: t("page.progress.weaknesses.beyond_chance"),
    tone: "good",
  },
  worse: {
    badge: t("page.progress.weaknesses.worse_badge"),
    why: t("page.progress.weaknesses.beyond_chance"),
    tone: "bad",
  },
};

function Bar({ label, counted, most }: { label: string; counted: Schema["Rate"]; most: number }) {
  return (
    <div>
      <p class="muted small">
        {t("page.progress.weaknesses.counts", { label, times: counted.times, games: counted.games })}
      </p>
      <progress aria-hidden="true" max={most} value={counted.rate} />
    </div>
  );
}

function Entry({ weakness }: { weakness: Weakness }) {
  const { title, theme, began_at: began, before, since, change } = weakness;
  const { badge, why, tone } = changes[change];
  const most = Math.max(before.rate, since?.rate ?? 0);
  return (
    <li class="weakness">
      <div class="stack tight">
        <div class="row">
          <h3>{title}</h3>
          <Badge tone={tone}>{badge}</Badge>
        </div>
        <p>{ratesOf(weakness)}</p>
        <p class="muted small">
          {sentences(!!began && t("page.progress.weaknesses.trained_since", { date: shortDate(began) }), why)}
        </p>
      </div>
      <div class="stack tight">
        <Bar
          label={
            began ? t("page.progress.weaknesses.before_label") : t("page.progress.weaknesses.so_far_label")
          }
          counted={before}
          most={most}
        />
        {since && (
          <div data-tone={tone}>
            <Bar label={t("page.progress.weaknesses.since_label")} counted={since} most={most} />
          </div>
        )}
      </div>
      <a
        class="button"
        href={theme ? `/puzzle${filterQuery({ themes: [theme] })}` : drillAddress({ kind: "convert" })}
      >
        {t("page.insights.train_this_button")}
      </a>
    </li>
  );
}

export function Weaknesses({ weaknesses, games, least_games: least }: Schema["Progress"]) {
  if (weaknesses.length > 0)
    return (
      <ul class="items">
        {weaknesses.map((weakness) => (
          <Entry key={weakness.key} weakness={weakness} />
        ))}
      </ul>
    );
  return (
    <p class="muted">
      {games < least
        ? rich("page.progress.weaknesses.too_few_games", { least, link: linkTo("/games") })
        : t("page.progress.weaknesses.none_to_compare", { least })}
    </p>
  );
}
