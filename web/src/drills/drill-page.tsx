import { Cpu, Flag, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { addressOf } from "../analysis/address";
import { askEngine } from "../analysis/ask-engine";
import { api, type Schema } from "../api/client";
import { GameBoard } from "../play-on/game-board";
import { useAction } from "../ui/action";
import { fromNow } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import { DrillGame } from "./drill-game";

function About({ drill: { method, game } }: { drill: Schema["Drill"] }) {
  return (
    <section class="card stack trainer-about" aria-label={t("page.drills.drill.method_heading")}>
      <h2>{t("page.drills.drill.method_heading")}</h2>
      <p>{method}</p>
      {game && (
        <p class="muted small">
          {rich("page.drills.drill.from_your_game", {
            link: linkTo(`/games/${game.id}`),
            white: game.white,
            black: game.black,
          })}
        </p>
      )}
    </section>
  );
}

function Result({ game, onNext }: { game: DrillGame; onNext: () => void }) {
  const { homework } = useLocation().query;
  const { result, due_in_ms: wait = 0, game: own } = game.drill.value;
  const [when] = useState(() => fromNow(Date.now() + wait));
  return (
    <>
      <p role="status">
        {result === "unsound"
          ? t("page.drills.drill.not_counted")
          : result === "passed"
            ? t("page.drills.drill.passed_comes_again", { when })
            : t("page.drills.drill.failed_comes_again", { when })}
      </p>
      <div class="row">
        <button
          type="button"
          class={game.standing.value?.slip ? "button" : "button primary"}
          onClick={onNext}
        >
          {own ? t("page.drills.drill.next_game_button") : t("page.drills.drill.another_position_button")}
        </button>
        <a class="button" href={homework ? `/homework/${encodeURIComponent(homework)}` : "/"}>
          {homework
            ? t("page.drills.drill.back_to_homework_button")
            : t("page.drills.drill.todays_plan_button")}
        </a>
        <a class="button quiet" href={addressOf("/analyse", game.played.value, game.side)}>
          <Cpu /> {t("page.play_on.analyse_button")}
        </a>
      </div>
    </>
  );
}

function GiveUp({ game }: { game: DrillGame }) {
  const { run, error } = useAction();
  return (
    <>
      <Notice error={error} />
      <button type="button" class="button" onClick={() => run(() => game.giveUp())}>
        <Flag /> {t("page.solve.panel.give_up_button")}
      </button>
    </>
  );
}

function Drill({ begun, onNext }: { begun: Schema["Drill"]; onNext: () => void }) {
  const [game] = useState(() => new DrillGame(begun));
  const drill = game.drill.value;
  const course = (
    <a class="button quiet" href="/endgames">
      {t("page.drills.drill.all_drills_button")}
    </a>
  );
  return (
    <GameBoard
      game={game}
      title={drill.title}
      control={course}
      message={
        game.gaveUp.value ? { title: t("page.ui.result_names_gave_up"), tone: "bad", icon: X } : undefined
      }
      about={<About drill={drill} />}
    >
      {drill.result ? <Result game={game} onNext={onNext} /> : <GiveUp game={game} />}
    </GameBoard>
  );
}

function NextDrill({ kind, game, onNext }: { kind: string; game?: string; onNext: () => void }) {
  const begun = useLoad(() => askEngine(() => api.POST("/api/v1/drills", { body: { kind, game } })));
  const loaded = <Loaded from={begun}>{(drill) => <Drill begun={drill} onNext={onNext} />}</Loaded>;
  if (!begun.error) return loaded;
  return (
    <Page title={t("page.drills.course.title")} width="form">
      {loaded}
      <a href="/endgames">{t("page.drills.drill.all_drills_button")}</a>
    </Page>
  );
}

/** One drill of a kind after another. The address may name the game of the first. */
export function PlayItOutPage({ kind }: { kind: string }) {
  const { query, path, route } = useLocation();
  const [turn, setTurn] = useState(0);
  const next = () => (query.game ? route(path) : setTurn(turn + 1));
  return <NextDrill key={turn} kind={kind} game={query.game} onNext={next} />;
}
