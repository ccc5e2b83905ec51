import type { DrawShape } from "@lichess-org/chessground/draw";
import { Crown, Swords } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { playUci, startFrame } from "../chess/ply";
import { HomeworkToDo } from "../classes/homework-list";
import { LiveLessons } from "../lessons/live";
import { listModes } from "../modes/mode";
import { modes } from "../modes/registry";
import { me } from "../state/me";
import { Loaded, useInterval, useLoad } from "../ui/load";
import { Card, useTitle } from "../ui/page";
import { FailedJob } from "./failed-job";
import { NameForm } from "./name-form";
import { NextPosition } from "./next-position";
import { loadPlan } from "./plan";
import { Today } from "./today";
import { ThisWeek } from "./week";
import "./home.css";
import { t } from "../words/words";

// Légal's mate, two moves before the end.
const example = playUci(
  startFrame("rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5"),
  "g4d1",
);
const arrow: DrawShape[] = [{ orig: "c4", dest: "f7", brush: "green" }];

const ways = [
  ...listModes(modes).flatMap(({ key, name, card }) =>
    card ? { href: `/${key}`, Icon: card.icon, title: name, text: card.text } : [],
  ),
  {
    href: "/endgames",
    Icon: Crown,
    title: t("page.drills.course.title"),
    text: t("page.home.endgames_text"),
  },
  { href: "/games", Icon: Swords, title: t("page.home.ways_title"), text: t("page.home.ways_text") },
];

function Welcome({ plan }: { plan: Schema["Plan"] }) {
  const status = useLoad(() => unwrap(api.GET("/api/v1/status")));
  // The count grows while games are being mined.
  useInterval(() => document.hidden || status.reload(), 5000);
  const asks = plan.can_add > 0;
  return (
    <div class="hero">
      <div class="stack">
        <h1>{t("page.home.see_the_winning_move_heading")}</h1>
        <p class="muted">
          {asks ? t("page.home.find_out_why_lose") : t("page.home.chess_tactics_real_games")}
        </p>
        {asks && <NameForm games={plan.can_add} />}
        <div class="row">
          <a class={asks ? undefined : "button primary"} href="/blitz">
            {t("page.home.play_blitz_button")}
          </a>
          <span class="muted small">
            {status.data && t("page.home.puzzles_so_far", { puzzles: status.data.puzzles })}
          </span>
        </div>
      </div>
      <Board frame={example} orientation="white" shapes={arrow} />
    </div>
  );
}

function Dashboard({ plan }: { plan: Schema["Plan"] }) {
  const next = plan.next ?? plan.drill;
  const lacksGames = !plan.has_games && !plan.job && !plan.failed_job;
  return (
    <>
      <div class="dashboard" data-board-shown={!!next}>
        {next && <NextPosition plan={plan} fen={next.fen} setup={plan.next?.setup} />}
        <section class="card stack today" aria-label={t("page.home.today_spoken")}>
          <h1>{t("page.home.today_heading")}</h1>
          <Today plan={plan} />
        </section>
        <ThisWeek />
      </div>
      {plan.failed_job && (
        <Card title={t("page.home.some_games_are_missing_title")}>
          <FailedJob job={plan.failed_job} canAdd={plan.can_add} />
        </Card>
      )}
      {lacksGames && !plan.pupil && plan.can_add > 0 && (
        <Card title={t("page.home.train_own_mistakes_title")}>
          <NameForm games={plan.can_add} />
        </Card>
      )}
      <ul class="row ways">
        {ways.map(({ href, Icon, title }) => (
          <li key={href}>
            <a class="button" href={href}>
              <Icon /> {title}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function Ways() {
  return (
    <ul class="link-cards">
      {ways.map(({ href, Icon, title, text }) => (
        <li key={href}>
          <a class="card" href={href}>
            <strong class="row">
              <Icon /> {title}
            </strong>
            <span class="muted small">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Start({ plan }: { plan: Schema["Plan"] }) {
  const { guest, attempts, due } = me();
  const hasBegun = plan.has_games || plan.job || plan.failed_job || attempts + due > 0 || !plan.drill;
  if (!guest || hasBegun) return <Dashboard plan={plan} />;
  return (
    <>
      <Welcome plan={plan} />
      <Ways />
    </>
  );
}

/** No puzzle opens here, since Blitz's clock should start only when the player says so. */
export function HomePage() {
  useTitle(t("page.home.chess_tactics_title"));
  const plan = useLoad(loadPlan, ({ job }) => job !== undefined);
  return (
    <div class="page home stack">
      {!me().guest && <LiveLessons />}
      {!me().guest && <HomeworkToDo />}
      <Loaded from={plan}>{(loaded) => <Start plan={loaded} />}</Loaded>
      {plan.error && <Ways />}
    </div>
  );
}
