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
import { useEffect, useMemo } from "preact/hooks";
import { addressOf } from "../analysis/address";
import { AnalysisBoard } from "../analysis/board";
import { PositionLinks } from "../analysis/position-links";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { shape } from "../board/shapes";
import { gameEnd } from "../chess/game-end";
import { numberedMove } from "../chess/notation";
import { type Frame, type PlayedFrame, play, playLine, playUci, startFrame } from "../chess/ply";
import { Stepper } from "../solve/moves";
import { LeaveReason, Reasons } from "../solve/reasons";
import { Viewer } from "../solve/viewer";
import { clockTime, gameDate, signed } from "../ui/format";
import { useKeys } from "../ui/keys";
import { useTitle } from "../ui/page";
import { Badge, IconButton } from "../ui/parts";
import { useDetour } from "./detour";
import { markOf, opponentOf, outcomeOf } from "./game";
import { ChancesGraph } from "./graph";
import { MoveList } from "./move-list";
import "./review.css";
import { whoLeads } from "../analysis/words";
import { WithMoves } from "../chess/spoken";
import { percent } from "../ui/format";
import { t } from "../words/words";

type Game = Schema["GameReview"];

function Heading({ game }: { game: Game }) {
  const [outcome, tone] = outcomeOf(game);
  return (
    <section class="card trainer-head user-text" aria-label={t("page.review.replay.the_game_spoken")}>
      <div class="trainer-title">
        <h1>
          <bdi>{game.white}</bdi> – <bdi>{game.black}</bdi>
        </h1>
        <Badge tone={tone}>{outcome}</Badge>
      </div>
      <p class="muted small">
        {[game.date && gameDate(game.date), game.opening].filter(Boolean).join(" · ")}
      </p>
      {game.summary && (
        <p class="game-summary">
          <WithMoves text={game.summary} />
        </p>
      )}
    </section>
  );
}

function Tallies({ game }: { game: Game }) {
  const rows: [string, (tally: Schema["GameTally"]) => string | number][] = [
    [t("page.review.replay.accuracy"), ({ accuracy }) => percent(accuracy, 100)],
    [t("page.review.replay.inaccuracies"), ({ inaccuracies }) => inaccuracies],
    [t("page.review.replay.mistakes"), ({ mistakes, blunders }) => mistakes - blunders],
    [t("page.review.replay.blunders"), ({ blunders }) => blunders],
  ];
  return (
    <section class="card stack trainer-about" aria-label={t("page.review.replay.how_both_played_spoken")}>
      <table>
        <thead>
          <tr>
            <td />
            <th class="number">{t("page.review.replay.you_column")}</th>
            <th class="number">{t("page.review.replay.opponent_column")}</th>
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
          {t("page.review.replay.all_games_button")}
        </a>
      </div>
    </section>
  );
}

function evaluation({ score: { mate, pawns = 0 }, chances }: Schema["ReviewedMove"]): string {
  if (mate === undefined) return signed(pawns, 1);
  return whoLeads({ mate: Math.abs(mate) }, chances > 0 ? "white" : "black");
}

function Verdict({
  game,
  index,
  before,
  frame,
}: {
  game: Game;
  index: number;
  before: Frame;
  frame?: PlayedFrame;
}) {
  const move = game.moves[index];
  if (!move || !frame)
    return (
      <p class="muted">
        {game.turning_point === undefined
          ? t("page.review.replay.no_one_mistake_decided")
          : t("page.review.replay.the_first_position")}
      </p>
    );
  const mark = markOf(move);
  const betterIsTold = move.reasons?.some(({ line }) => line[0] === move.better);
  const own = frame.ply.color === game.side;
  return (
    <>
      <div class="row">
        <h2>{numberedMove(frame.ply)}</h2>
        {mark && <Badge tone={mark.tone}>{own ? mark.name : mark.theirs}</Badge>}
        {index === game.turning_point && <Badge>{t("page.review.replay.turning_point_badge")}</Badge>}
        <span class="muted small">
          {(frame.position.isEnd() && gameEnd([frame])) || evaluation(move)}
          {move.clock !== undefined &&
            ` · ${t("page.review.replay.time_left", { time: clockTime(1000 * move.clock) })}`}
        </span>
      </div>
      {move.praise && (
        <p>
          <WithMoves text={move.praise} />
        </p>
      )}
      {move.better && !betterIsTold && (
        <p>
          {t("page.review.replay.move_was_better", { move: numberedMove(playUci(before, move.better).ply) })}
        </p>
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
      {t("page.review.replay.back_to_the_game_button")}
    </button>
  );
  return <AnalysisBoard steps={tried} side={props.game.side} controls={back} />;
}

function GameStepper({
  shown,
  total,
  onShow,
}: {
  shown: number;
  total: number;
  onShow: (plies: number) => void;
}) {
  const to = (plies: number) => () => onShow(plies);
  useKeys({ ArrowLeft: to(shown - 1), ArrowRight: to(shown + 1) });
  return (
    <>
      <IconButton
        icon={ChevronFirst}
        label={t("page.review.replay.first_position_button")}
        onClick={to(0)}
        inactive={!shown}
      />
      <IconButton
        icon={ChevronLeft}
        label={t("page.review.replay.previous_move_button")}
        onClick={to(shown - 1)}
        inactive={!shown}
      />
      <IconButton
        icon={ChevronRight}
        label={t("page.review.replay.next_move_button")}
        onClick={to(shown + 1)}
        inactive={shown === total}
      />
      <IconButton
        icon={ChevronLast}
        label={t("page.review.replay.last_position_button")}
        onClick={to(total)}
        inactive={shown === total}
      />
    </>
  );
}

function GameReplay({
  game,
  shown,
  onShow,
  onRetry,
  onAnalyse,
}: Props & { onAnalyse: (line: Frame[]) => void }) {
  useTitle(t("page.review.replay.against_opponent_title", { opponent: opponentOf(game) }));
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
  const reached = useMemo(() => [start, ...frames.slice(0, shown)], [start, frames, shown]);
  const before = reached.slice(0, -1);
  // Each move has its own, so that going on in the game ends a reason's line.
  const viewer = useMemo(() => new Viewer(reached), [reached]);
  useEffect(() => () => viewer.close(), [viewer]);
  const demonstration = viewer.demonstration.value;
  const arrows = viewer.arrows.value;
  const better = demonstration ? undefined : move?.better;
  const shapes = useMemo(() => (better ? [shape(better, "green")] : arrows), [better, arrows]);
  function show(plies: number) {
    viewer.endDemonstration();
    onShow(Math.max(0, Math.min(plies, frames.length)));
  }
  const slips = game.moves.flatMap(({ puzzle, reasons }, index) =>
    puzzle || (reasons && frames[index]?.ply.color === game.side) ? [index + 1] : [],
  );
  const nextSlip = slips.find((plies) => plies > shown) ?? slips.find((plies) => plies < shown);
  const { puzzle } = move ?? {};
  const line = viewer.view.value.steps.slice(0, viewer.view.value.index + 1);
  const onBoard = viewer.shown.value;
  const won =
    frame?.ply.color === game.side && game.moves[shown - 1]?.threw_win && (frames[shown - 2] ?? start);
  return (
    <div class="trainer">
      <Heading game={game} />
      <div class="trainer-board" data-ready="true">
        <Board
          frame={onBoard}
          orientation={game.side}
          shapes={shapes}
          player={onBoard.position.turn}
          onMove={(tried) => onAnalyse([...line, play(onBoard, tried)])}
        />
      </div>
      <section class="card panel trainer-side" aria-label={t("page.review.replay.review_spoken")}>
        <div class="board-controls">
          {demonstration ? (
            <Stepper solver={viewer} />
          ) : (
            <GameStepper shown={shown} total={frames.length} onShow={show} />
          )}
        </div>
        <div class="panel-body stack">
          <div class="stack tight" role="status">
            {demonstration ? (
              <div class="row">
                <LeaveReason viewer={viewer} />
                <h2>{demonstration.caption.title}</h2>
              </div>
            ) : (
              <Verdict game={game} index={shown - 1} before={before.at(-1) ?? start} frame={frame} />
            )}
            <Reasons
              viewer={viewer}
              reasons={move?.reasons ?? []}
              before={before}
              label={t("page.review.replay.explanation_spoken")}
            />
          </div>
          <div class="actions">
            {puzzle && (
              <button type="button" class="button primary" onClick={() => onRetry(puzzle)}>
                <RotateCcw /> {t("page.review.replay.try_again_button")}
              </button>
            )}
            {!puzzle && frame?.ply.color === game.side && move?.judgement && (
              <button type="button" class="button" onClick={() => onAnalyse(before)}>
                <RotateCcw /> {t("page.review.replay.try_another_move_button")}
              </button>
            )}
            {nextSlip && (
              <button
                type="button"
                class={puzzle ? "button" : "button primary"}
                onClick={() => show(nextSlip)}
              >
                {nextSlip > shown
                  ? t("page.review.replay.my_next_mistake_button")
                  : t("page.review.replay.my_first_mistake_button")}
              </button>
            )}
            <button type="button" class="button" onClick={() => onAnalyse(line)}>
              <Cpu /> {t("page.review.replay.analyse_button")}
            </button>
            {won && (
              <a class="button" href={addressOf("/play", [won], game.side)}>
                <Swords /> {t("page.review.replay.play_before_button")}
              </a>
            )}
          </div>
          <ChancesGraph game={game} shown={shown} onChoose={show} />
          <MoveList frames={frames} moves={game.moves} shown={shown} onChoose={show} />
          <PositionLinks position={onBoard.position} side={game.side} />
        </div>
      </section>
      <Tallies game={game} />
    </div>
  );
}
