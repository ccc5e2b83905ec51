import { Check, Cpu, Hourglass, RotateCcw, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type Addressed, addressOf, readAddress } from "../analysis/address";
import { whoLeads } from "../analysis/words";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { numberedSan, sideName } from "../chess/notation";
import { playUci } from "../chess/ply";
import { Banner, type Message } from "../solve/banner";
import { MoveInput } from "../solve/move-input";
import { Moves, Stepper } from "../solve/moves";
import { Page, useTitle } from "../ui/page";
import { Notice } from "../ui/parts";
import { Game } from "./game";

const won = { tone: "good", icon: Check } as const;
const gone = { tone: "bad", icon: X } as const;

const finishes: Record<NonNullable<Schema["PlayedOn"]["finish"]>, Message> = {
  mate: { title: "Checkmate", detail: "You brought it home.", ...won },
  plain: { title: "The win is plain", detail: "You brought it home.", ...won },
  slipped: { title: "The win is gone", detail: "", ...gone },
  never_won: {
    title: "There is no win here",
    detail: "Playing on starts from a position that you are winning.",
  },
  mated: { title: "You are checkmated", detail: "", ...gone },
  stalemate: { title: "Stalemate", detail: "", ...gone },
  repetition: { title: "Drawn by repetition", detail: "", ...gone },
  fifty_moves: { title: "Drawn by the fifty-move rule", detail: "", ...gone },
  no_material: { title: "Nothing is left to mate with", detail: "", ...gone },
};

function messageOf(game: Game): Message {
  const { finish, slip } = game.standing.value ?? {};
  if (game.busy.value) return { title: "The engine is thinking", detail: "One moment.", icon: Hourglass };
  if (!finish) return { title: `${sideName(game.side)} to move`, detail: "You are winning. Bring it home." };
  return slip ? { ...finishes[finish], detail: `It slipped at ${slip.san}.` } : finishes[finish];
}

function Slip({ game, slip }: { game: Game; slip: NonNullable<Schema["PlayedOn"]["slip"]> }) {
  const from = game.played.value[slip.ply];
  return (
    <>
      <button type="button" class="button primary" onClick={() => game.takeBack(slip.ply)}>
        <RotateCcw /> Take back {slip.san}
      </button>
      <p class="muted small">
        Before it: {whoLeads(slip.before, game.side)}.
        {game.standing.value?.finish === "slipped" && ` After it: ${whoLeads(slip.after, game.side)}.`}
      </p>
      {from && slip.better && (
        <details>
          <summary>What was better?</summary>
          {numberedSan(playUci(from, slip.better).ply)}
        </details>
      )}
    </>
  );
}

function GameBoard({ steps: given, side }: Addressed) {
  useTitle("Play on");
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
      <section class="card trainer-head" aria-label="Mode">
        <div class="trainer-title">
          <h1>Play on</h1>
          <a class="button quiet" href={addressOf("/analyse", steps, side)}>
            <Cpu /> Analyse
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
      <section class="card panel trainer-side" aria-label="Your game">
        <Banner message={messageOf(game)} color={side} ply={shown.ply} />
        <div class="panel-body stack">
          <Notice error={game.error.value} />
          {game.error.value && (
            <button type="button" class="button primary" onClick={() => game.ask()}>
              Ask again
            </button>
          )}
          {slip && <Slip game={game} slip={slip} />}
          {finish === "plain" && (
            <button type="button" class="button" onClick={() => game.playToMate()}>
              Play it out to mate
            </button>
          )}
          {over && !slip && (
            <a class="button primary" href="/">
              Back to training
            </a>
          )}
          {!over && <MoveInput solver={game} />}
          <Moves solver={game} line={{ steps, branchesAt: 1 }} label="Moves so far" />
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
    <Page title="Play on" width="form">
      <Notice error={given} />
    </Page>
  );
}
