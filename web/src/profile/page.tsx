import { ChartLine, Settings } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { mayRegister } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { listModes, type Standing } from "../modes/mode";
import { modes } from "../modes/registry";
import { me, refreshMe } from "../state/me";
import { percent } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Stat } from "../ui/parts";
import { RatingChart } from "./chart";
import { History } from "./history";
import { Notes } from "./notes";
import { Strengths } from "./strengths";
import "./profile.css";
import { grouped } from "../ui/format";
import { linkTo, rich, t } from "../words/words";

function Ratings({ mode }: { mode: Schema["Mode"] }) {
  const ratings = useLoad(() => unwrap(api.GET("/api/v1/me/ratings", { params: { query: { mode } } })));
  return (
    <Card
      title={t("page.profile.mode_rating_title", { mode: modes[mode].name })}
      actions={<span class="muted small">{t("page.profile.band_one_rd_either")}</span>}
    >
      <Loaded from={ratings}>
        {({ points }) =>
          points.length > 1 ? (
            <RatingChart points={points} />
          ) : (
            <p class="muted">{t("page.profile.chart_begins_after_two")}</p>
          )
        }
      </Loaded>
    </Card>
  );
}

/** A rating that has never been played for is still the first one. */
const isPlayedFor = ({ rating, rd }: Standing): boolean => rd < 350 || rating !== 1500;

/** The first is the user's rating as such, and is always shown. */
function ratingsOf(user: Schema["Me"]) {
  return listModes(modes)
    .flatMap(({ key, name, standing }) => (standing ? { key, name, standing: standing(user) } : []))
    .filter(({ standing }, place) => place === 0 || isPlayedFor(standing));
}

export function ProfilePage() {
  useEffect(refreshMe, []);
  const { name, guest, attempts, solved, due } = me();
  const ratings = ratingsOf(me());
  const invitation = mayRegister()
    ? rich("page.profile.register_to_keep", { link: linkTo("/register") })
    : rich("page.profile.log_in_to_keep", { link: linkTo("/login") });
  return (
    <Page
      title={name ?? t("page.profile.guest_title")}
      lead={guest && invitation}
      actions={
        <>
          <a class="button" href="/progress">
            <ChartLine /> {t("page.progress.title")}
          </a>
          <a class="button" href="/settings">
            <Settings /> {t("page.profile.settings_button")}
          </a>
        </>
      }
    >
      <dl class="card stats">
        {ratings.map(({ key, name: mode, standing: { rating, rd, settled } }, place) => (
          <Stat
            key={key}
            label={
              place === 0
                ? t("page.profile.rating_label", { settled })
                : t("page.profile.mode_rating_label", { mode, settled })
            }
          >
            {Math.round(rating)} <small>± {Math.round(rd)}</small>
          </Stat>
        ))}
        <Stat label={t("page.profile.attempts_label")}>{grouped(attempts)}</Stat>
        <Stat label={t("page.profile.solved_label")}>{percent(solved, attempts)}</Stat>
        <Stat label={t("page.profile.reviews_due_label")}>{due}</Stat>
      </dl>
      {attempts > 0 ? (
        <>
          {ratings.map(({ key }) => (
            <Ratings key={key} mode={key} />
          ))}
          <Strengths />
          <Notes />
          <History />
        </>
      ) : (
        <div class="card">
          <Empty
            icon={ChartLine}
            title={t("page.profile.nothing_to_show_yet_title")}
            actions={
              <a class="button primary" href="/blitz">
                {t("page.profile.play_blitz_button")}
              </a>
            }
          >
            {t("page.profile.rating_chart_strong_weak")}
          </Empty>
        </div>
      )}
    </Page>
  );
}
