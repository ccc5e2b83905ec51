import { Check, Cpu, Hourglass, RotateCcw, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type Addressed, addressOf, readAddress } from "../analysis/address";
import { whoLeads } from "../analysis/words";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { notated, numberedMove } from "../chess/notation";
import { playUci } from "../chess/ply";
import { Banner, type Message } from "../solve/banner";
import { MoveInput } from "../solve/move-input";
import { Moves, Stepper } from "../solve/moves";
import { Page, useTitle } from "../ui/page";
import { Notice } from "../ui/parts";
import { sentences, t } from "../words/words";
import { Game } from "./game";

const won = { tone: "good", icon: Check } as const;
const gone = { tone: "bad", icon: X } as const;

const finishes: Record<NonNullable<Schema["PlayedOn"]["finish"]>, Message> = {
  mate: {
    title: t("page.play_on.finishes_mate_title"),
    detail: t("page.play_on.finishes_mate_detail"),
    ...won,
  },
  plain: {
    title: t("page.play_on.finishes_plain_title"),
    detail: t("page.play_on.finishes_plain_detail"),
    ...won,
  },
  slipped: { title: t("page.play_on.finishes_slipped_title"), detail: "", ...gone },
  never_won: {
    title: t("page.play_on.finishes_never_won_title"),
    detail: t("page.play_on.finishes_never_won_detail"),
  },
  mated: { title: t("page.play_on.finishes_mated_title"), detail: "", ...gone },
  stalemate: { title: t("page.play_on.finishes_stalemate_title"), detail: "", ...gone },
  repetition: { title: t("page.play_on.finishes_repetition_title"), detail: "", ...gone },
  fifty_moves: { title: t("page.play_on.finishes_fifty_moves_title"), detail: "", ...gone },
  no_material: { title: t("page.play_on.finishes_no_material_title"), detail: "", ...gone },
};

function messageOf(game: Game): Message {
  const { finish, slip } = game.standing.value ?? {};
  if (game.busy.value)
    return {
      title: t("page.play_on.the_engine_is_thinking_title"),
      detail: t("page.play_on.one_moment"),
      icon: Hourglass,
    };
  if (!finish)
    return {
      title: t("page.play_on.side_to_move_title", { side: game.side }),
      detail: t("page.play_on.winning_bring_home"),
    };
  return slip
    ? { ...finishes[finish], detail: t("page.play_on.it_slipped_at_move", { move: notated(slip.san) }) }
    : finishes[finish];
}

function Slip({ game, slip }: { game: Game; slip: NonNullable<Schema["PlayedOn"]["slip"]> }) {
  const from = game.played.value[slip.ply];
  return (
    <>
      <button type="button" class="button primary" onClick={() => game.takeBack(slip.ply)}>
        <RotateCcw /> {t("page.play_on.take_back_move_button", { move: notated(slip.san) })}
      </button>
      <p class="muted small">
        {sentences(
          t("page.play_on.score_before", { score: whoLeads(slip.before, game.side) }),
          game.standing.value?.finish === "slipped" &&
            t("page.play_on.score_after", { score: whoLeads(slip.after, game.side) }),
        )}
      </p>
      {from && slip.better && (
        <details>
          <summary>{t("page.play_on.what_was_better_heading")}</summary>
          {numberedMove(playUci(from, slip.better).ply)}
        </details>
      )}
    </>
  );
}

function GameBoard({ steps: given, side }: Addressed) {
  useTitle(t("page.play_on.play_on_title"));
  const { query } = useLocation();
  const [game] = useState(() => new Game(given, side, query.until === "mate"));
  useEffect(() => () => game.close(), [game]);
  const steps = game.played.value;
  const shown = game.shown.value;
  const { over, finish, slip } = game.standing.value ?? {};
  const address = addressOf("/play", steps, side) + (game.toMate.value ? "&until=mate" : "");
  useEffect(() => history.replaceState(null, "", address), [address]);
  const awaitsReply = game.busy.value && shown.position.turn !== side;
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label={t("page.play_on.mode_spoken")}>
        <div class="trainer-title">
          <h1>{t("page.play_on.play_on_heading")}</h1>
          <a class="button quiet" href={addressOf("/analyse", steps, side)}>
            <Cpu /> {t("page.play_on.analyse_button")}
          </a>
        </div>
      </section>
      <div class="trainer-board" data-ready={game.canMove}>
        <Board
          frame={shown}
          orientation={side}
          player={game.canMove || awaitsReply ? side : undefined}
          onMove={(move) => game.move(move)}
          askPromotion={game.typedPromotion.value}
        />
      </div>
      <section class="card panel trainer-side" aria-label={t("page.play_on.your_game_spoken")}>
        <Banner message={messageOf(game)} color={side} ply={shown.ply} />
        <div class="panel-body stack">
          <Notice error={game.error.value} />
          {game.error.value && (
            <button type="button" class="button primary" onClick={() => game.ask()}>
              {t("page.play_on.ask_again_button")}
            </button>
          )}
          {slip && <Slip game={game} slip={slip} />}
          {finish === "plain" && (
            <button type="button" class="button" onClick={() => game.playToMate()}>
              {t("page.play_on.play_out_mate_button")}
            </button>
          )}
          {over && !slip && (
            <a class="button primary" href="/">
              {t("page.play_on.back_to_training_button")}
            </a>
          )}
          {!over && <MoveInput solver={game} />}
          <Moves
            solver={game}
            line={{ steps, branchesAt: 1 }}
            label={t("page.play_on.moves_so_far_spoken")}
          />
        </div>
        <div class="board-controls">
          <Stepper solver={game} />
        </div>
      </section>
    </div>
  );
}

export function PlayOnPage() {
  const given = readAddress(useLocation().query);
  if (!(given instanceof Error)) return <GameBoard {...given} />;
  return (
    <Page title={t("page.play_on.play_on_title")} width="form">
      <Notice error={given} />
    </Page>
  );
}
