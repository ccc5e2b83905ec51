import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { whoLeads } from "../analysis/words";
import { Board } from "../board/board";
import { notated, numberedMove } from "../chess/notation";
import { playUci } from "../chess/ply";
import { Banner, type Message } from "../solve/banner";
import { MoveInput } from "../solve/move-input";
import { Moves, Stepper } from "../solve/moves";
import { useTitle } from "../ui/page";
import { Notice } from "../ui/parts";
import { sentences, t } from "../words/words";
import type { Game, Standing } from "./game";
import { messageOf } from "./message";

function Slip({ game, slip }: { game: Game; slip: NonNullable<Standing["slip"]> }) {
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

interface Props {
  game: Game;
  title: string;
  /** Beside the title. */
  control: ComponentChildren;
  /** In place of what the game's standing says. */
  message?: Message;
  /** Below the panel, or beside the board. */
  about?: ComponentChildren;
  /** What can be done now. */
  children: ComponentChildren;
}

/** The page of any game against the engine. */
export function GameBoard({ game, title, control, message, about, children }: Props) {
  useTitle(title);
  useEffect(() => () => game.close(), [game]);
  const { side } = game;
  const shown = game.shown.value;
  const { over, slip } = game.standing.value ?? {};
  const awaitsReply = game.busy.value && shown.position.turn !== side;
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label={t("page.play_on.mode_spoken")}>
        <div class="trainer-title">
          <h1>{title}</h1>
          {control}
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
        <Banner message={message ?? messageOf(game)} color={side} ply={shown.ply} />
        <div class="panel-body stack">
          <Notice error={game.error.value} />
          {game.error.value && (
            <button type="button" class="button primary" onClick={() => game.ask()}>
              {t("page.play_on.ask_again_button")}
            </button>
          )}
          {slip && <Slip game={game} slip={slip} />}
          {!over && <MoveInput solver={game} />}
          {children}
          <Moves
            solver={game}
            line={{ steps: game.played.value, branchesAt: 1 }}
            label={t("page.play_on.moves_so_far_spoken")}
          />
        </div>
        <div class="board-controls">
          <Stepper solver={game} />
        </div>
      </section>
      {about}
    </div>
  );
}
