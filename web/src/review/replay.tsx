import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Cpu,
  Download,
  RotateCcw,
  Swords,
} from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { addressOf } from "../analysis/address";
import { AnalysisBoard } from "../analysis/board";
import { PositionLinks } from "../analysis/position-links";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { gameEnd } from "../chess/game-end";
import { numberedSan } from "../chess/notation";
import { type Frame, type PlayedFrame, play, playLine, startFrame } from "../chess/ply";
import { clockTime, gameDate, signed } from "../ui/format";
import { useKeys } from "../ui/keys";
import { useTitle } from "../ui/page";
import { Badge, IconButton } from "../ui/parts";
import { useDetour } from "./detour";
import { judgements, opponentOf, outcomeOf } from "./game";
import { ChancesGraph } from "./graph";
import { MoveList } from "./move-list";
import "./review.css";

type Game = Schema["GameReview"];

function Heading({ game }: { game: Game }) {
  const [outcome, tone] = outcomeOf(game);
  return (
    <section class="card trainer-head user-text" aria-label="The game">
      <div class="trainer-title">
        <h1>
          <bdi>{game.white}</bdi> – <bdi>{game.black}</bdi>
        </h1>
        <Badge tone={tone}>{outcome}</Badge>
      </div>
      <p class="muted small">
        {[game.date && gameDate(game.date), game.opening].filter(Boolean).join(" · ")}
      </p>
    </section>
  );
}

function Tallies({ game }: { game: Game }) {
  const rows: [string, (tally: Schema["GameTally"]) => string | number][] = [
    ["Accuracy", ({ accuracy }) => `${Math.round(accuracy)}%`],
    ["Inaccuracies", ({ inaccuracies }) => inaccuracies],
    ["Mistakes", ({ mistakes, blunders }) => mistakes - blunders],
    ["Blunders", ({ blunders }) => blunders],
  ];
  return (
    <section class="card stack trainer-about" aria-label="How both played">
      <table>
        <thead>
          <tr>
            <td />
            <th class="number">You</th>
            <th class="number">Opponent</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, of]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="number">{of(game)}</td>
              <td class="number">{of(game.opponent)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <a class="button" href={`/api/v1/me/games/${game.id}/pgn`} download>
          <Download /> PGN
        </a>
        <a class="button" href="/games/all">
          All games
        </a>
      </div>
    </section>
  );
}

function evaluation({ score: { mate, pawns = 0 }, chances }: Schema["ReviewedMove"]): string {
  if (mate === undefined) return signed(pawns, 1);
  return `${chances > 0 ? "White" : "Black"} mates in ${Math.abs(mate)}`;
}

function Verdict({ game, index, frame }: { game: Game; index: number; frame?: PlayedFrame }) {
  const move = game.moves[index];
  if (!move || !frame)
    return (
      <p class="muted">
        {game.turning_point === undefined ? "No one mistake decided this game." : "The first position."}
      </p>
    );
  const mark = move.judgement && judgements[move.judgement];
  const own = frame.ply.color === game.side;
  return (
    <>
      <div class="row">
        <h2>{numberedSan(frame.ply)}</h2>
        {mark && <Badge tone={mark.tone}>{own ? mark.name : `Their ${move.judgement}`}</Badge>}
        {index === game.turning_point && <Badge>Turning point</Badge>}
        <span class="muted small">
          {(frame.position.isEnd() && gameEnd([frame])) || evaluation(move)}
          {move.clock !== undefined && ` · ${clockTime(1000 * move.clock)} left`}
        </span>
      </div>
      {move.cost && <p>{move.cost}</p>}
      {own && !move.puzzle && mark && move.judgement !== "inaccuracy" && (
        <p class="muted small">The game was as good as decided here, so this is no exercise.</p>
      )}
    </>
  );
}

interface Props {
  game: Game;
  /** How many moves are on the board. */
  shown: number;
  onShow: (plies: number) => void;
  onRetry: (puzzle: string) => void;
}

/** The game, until the user makes a move of their own in it. */
export function Replay(props: Props) {
  const [tried, analyse, leave] = useDetour<Frame[]>();
  if (!tried) return <GameReplay {...props} onAnalyse={analyse} />;
  const back = (
    <button type="button" class="button quiet" onClick={leave}>
      Back to the game
    </button>
  );
  return <AnalysisBoard steps={tried} side={props.game.side} controls={back} />;
}

function GameReplay({
  game,
  shown,
  onShow,
  onRetry,
  onAnalyse,
}: Props & { onAnalyse: (line: Frame[]) => void }) {
  useTitle(`Against ${opponentOf(game)}`);
  const start = useMemo(() => startFrame(game.fen), [game]);
  const frames = useMemo(
    () =>
      playLine(
        start,
        game.moves.map(({ move }) => move),
      ),
    [game, start],
  );
  const [frame, move] = [frames[shown - 1], game.moves[shown - 1]];
  const refutation = useMemo(() => (frame ? playLine(frame, move?.refutation ?? []) : []), [frame, move]);
  // How many moves of that are on the board.
  const [aside, setAside] = useState(0);
  function show(plies: number) {
    setAside(0);
    onShow(Math.max(0, Math.min(plies, frames.length)));
  }
  const step = (by: number) => () =>
    aside > 0 ? setAside(Math.min(aside + by, refutation.length)) : show(shown + by);
  useKeys({ ArrowLeft: step(-1), ArrowRight: step(1) });
  const slips = game.moves.flatMap(({ puzzle }, index) => (puzzle ? [index + 1] : []));
  const nextSlip = slips.find((plies) => plies > shown) ?? slips.find((plies) => plies < shown);
  const { puzzle } = move ?? {};
  const atEnd = shown === frames.length;
  const line = [start, ...frames.slice(0, shown), ...refutation.slice(0, aside)];
  const onBoard = line.at(-1) ?? start;
  const won =
    frame?.ply.color === game.side && game.moves[shown - 1]?.threw_win && (frames[shown - 2] ?? start);
  return (
    <div class="trainer">
      <Heading game={game} />
      <div class="trainer-board" data-ready="true">
        <Board
          frame={onBoard}
          orientation={game.side}
          player={onBoard.position.turn}
          onMove={(tried) => onAnalyse([...line, play(onBoard, tried)])}
        />
      </div>
      <section class="card panel trainer-side" aria-label="Review">
        <div class="board-controls">
          <IconButton icon={ChevronFirst} label="First position" onClick={() => show(0)} inactive={!shown} />
          <IconButton icon={ChevronLeft} label="Previous move" onClick={step(-1)} inactive={!shown} />
          <IconButton icon={ChevronRight} label="Next move" onClick={step(1)} inactive={atEnd && !aside} />
          <IconButton
            icon={ChevronLast}
            label="Last position"
            onClick={() => show(frames.length)}
            inactive={atEnd}
          />
        </div>
        <div class="panel-body stack">
          <div class="stack tight" role="status">
            <Verdict game={game} index={shown - 1} frame={frame} />
          </div>
          {refutation.length > 0 && (
            <MoveList label="What it allowed" frames={refutation} shown={aside} onChoose={setAside} />
          )}
          <div class="actions">
            {puzzle && (
              <button type="button" class="button primary" onClick={() => onRetry(puzzle)}>
                <RotateCcw /> Try again
              </button>
            )}
            {!puzzle && frame?.ply.color === game.side && move?.judgement && (
              <button type="button" class="button" onClick={() => onAnalyse(line.slice(0, shown))}>
                <RotateCcw /> Try another move
              </button>
            )}
            {nextSlip && (
              <button
                type="button"
                class={puzzle ? "button" : "button primary"}
                onClick={() => show(nextSlip)}
              >
                {nextSlip > shown ? "My next mistake" : "My first mistake"}
              </button>
            )}
            <button type="button" class="button" onClick={() => onAnalyse(line)}>
              <Cpu /> Analyse
            </button>
            {won && (
              <a class="button" href={addressOf("/play", [won], game.side)}>
                <Swords /> Play on from before it
              </a>
            )}
          </div>
          <ChancesGraph game={game} shown={shown} onChoose={show} />
          <MoveList
            label="The game’s moves"
            frames={frames}
            moves={game.moves}
            shown={shown}
            onChoose={show}
          />
          <PositionLinks position={onBoard.position} side={game.side} />
        </div>
      </section>
      <Tallies game={game} />
    </div>
  );
}
