// The page for the projector. Nothing on it names a pupil until the coach opens or allows that.
import { makeFen } from "chessops/fen";
import { ChevronFirst, ChevronLeft, ChevronRight, DoorOpen, Eye, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { Board } from "../board/board";
import { numberedMove } from "../chess/notation";
import { type Frame, playUci } from "../chess/ply";
import { shownName } from "../classes/calls";
import { qrCode } from "../classes/qr-code";
import { QrPicture } from "../classes/qr-picture";
import { Banner } from "../solve/banner";
import { MoveInput } from "../solve/move-input";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form, Toggle } from "../ui/form";
import { useKeys } from "../ui/keys";
import { IconButton, Notice, OutOf, Stat } from "../ui/parts";
import { t } from "../words/words";
import { AskButton, type Asked } from "./ask";
import { ofLesson } from "./follow";
import {
  framesOf,
  LineOnShow,
  type Question,
  shapesOf,
  startOf,
  taskOf,
  useFrames,
  useMover,
  Votes,
} from "./stage";
import { laneName, RaceNews, Standings } from "./standings";

type Room = Schema["Lesson"];

function callsTo(id: number) {
  const params = ofLesson(id);
  return {
    ask: (body: Asked) => unwrap(api.POST("/api/v1/lessons/{lesson}/questions", { params, body })),
    reveal: (whole: boolean) =>
      unwrap(api.POST("/api/v1/lessons/{lesson}/reveal", { params, body: { whole } })),
    showLine: (line: string[], ply: number) =>
      unwrap(api.POST("/api/v1/lessons/{lesson}/line", { params, body: { line, ply } })),
    race: (ownLevels: boolean) =>
      unwrap(api.POST("/api/v1/lessons/{lesson}/races", { params, body: { own_levels: ownLevels } })),
    change: (body: { shows_names?: boolean; stop_race?: boolean; end?: boolean }) =>
      unwrap(api.PATCH("/api/v1/lessons/{lesson}", { params, body })),
  };
}

function Joining({ room, isLarge }: { room: Room; isLarge?: boolean }) {
  const address = `${location.origin}/lesson/${room.id}`;
  const code = useMemo(() => qrCode(address), [address]);
  return (
    <div class="joining" data-large={isLarge}>
      <QrPicture code={code} label={t("page.lessons.coach.qr_code_spoken")} />
      <p>
        {t("page.lessons.coach.how_to_join")} <strong translate={false}>{location.host}</strong>
      </p>
    </div>
  );
}

function WhoDidWhat({ own: { room: pupils = [], question } }: { own: Schema["OwnLesson"] }) {
  const part = ({ move, lane, present }: Schema["PupilInRoom"]) => {
    if (move && question) return numberedMove(playUci(startOf(question), move).ply);
    if (lane) return laneName(lane);
    return present ? "…" : t("page.lessons.coach.absent");
  };
  return (
    <details>
      <summary>{t("page.lessons.coach.who_did_what")}</summary>
      <ul class="items small">
        {pupils.map((pupil) => (
          <li key={pupil.id} class="row spread">
            <span class="user-text">{shownName(pupil)}</span> {part(pupil)}
          </li>
        ))}
      </ul>
    </details>
  );
}

function RaceButton({ start }: { start: (ownLevels: boolean) => Promise<unknown> }) {
  const [ownLevels, setOwnLevels] = useState(true);
  const title = t("page.lessons.race_title");
  return (
    <DialogButton title={title} label={title} icon={Zap}>
      {(close) => (
        <Form submit={t("page.runs.start_button")} onSubmit={() => start(ownLevels).then(close)}>
          <p>{t("page.lessons.coach.race_rules")}</p>
          <Toggle
            label={t("page.lessons.coach.own_levels_label")}
            checked={ownLevels}
            onChange={setOwnLevels}
          />
        </Form>
      )}
    </DialogButton>
  );
}

function EndButton({ room }: { room: Room }) {
  const { route } = useLocation();
  const title = t("page.lessons.coach.end_button");
  const end = () =>
    callsTo(room.id)
      .change({ end: true })
      .then(() => route(`/lesson/${room.id}/results`));
  return (
    <DialogButton title={title} label={title} icon={DoorOpen} look="quiet">
      {() => (
        <Form submit={title} onSubmit={end}>
          <p>{t("page.lessons.coach.what_ending_does")}</p>
        </Form>
      )}
    </DialogButton>
  );
}

interface Props {
  room: Room;
  own: Schema["OwnLesson"];
}

/** The one that the lesson is going through. It outlasts a reload. */
function useCollectionAsked(lesson: number) {
  const key = `collection-of-lesson-${lesson}`;
  const [collection, set] = useState(() => Number(sessionStorage.getItem(key)) || undefined);
  useEffect(() => sessionStorage.setItem(key, `${collection ?? ""}`), [key, collection]);
  return [collection, set] as const;
}

/** What the coach can do at any time. */
function Desk({ room, onBoard }: { room: Room; onBoard?: Frame }) {
  const calls = callsTo(room.id);
  const { run, error, forget } = useAction();
  const [collection, setCollection] = useCollectionAsked(room.id);
  async function ask(asked: Asked) {
    await calls.ask(asked);
    setCollection(asked.collection);
    forget();
  }
  const { question, race } = room;
  const isFree = question ? question.revealed && !question.goes_on : !race || race.stopped;
  return (
    <section class="card stack trainer-head" aria-label={t("page.lessons.title")}>
      <div class="trainer-title">
        <h1 class="user-text">{room.class_name}</h1>
        <p class="muted" role="status">
          {t("page.lessons.coach.present", { present: room.present, pupils: room.pupils })}
        </p>
      </div>
      <div class="actions">
        {collection && (
          <button
            type="button"
            class={isFree ? "button primary" : "button"}
            onClick={() => run(() => ask({ collection }))}
          >
            {t("page.lessons.coach.next_of_collection_button")}
          </button>
        )}
        <AskButton
          lesson={room.id}
          onBoard={onBoard && makeFen(onBoard.position.toSetup())}
          isNextStep={isFree && !collection}
          ask={ask}
        />
        <RaceButton start={calls.race} />
      </div>
      <Notice error={error} />
    </section>
  );
}

function Names({ room, own }: Props) {
  const { run, error } = useAction();
  const calls = callsTo(room.id);
  return (
    <section class="card stack trainer-about" aria-label={t("page.classes.roster.members_title")}>
      {(room.question || room.race) && <Joining room={room} />}
      <Toggle
        label={t("page.lessons.coach.show_names_label")}
        checked={room.shows_names}
        onChange={(shows) => run(() => calls.change({ shows_names: shows }))}
      />
      <WhoDidWhat own={own} />
      <Notice error={error} />
      <div class="row">
        <EndButton room={room} />
      </div>
    </section>
  );
}

function Asking({ room, question }: { room: Room; question: Question }) {
  const calls = callsTo(room.id);
  const step = useAction();
  const lines = useAction({ overlapping: true });
  const { line, ply } = room;
  const frames = useFrames(question, line);
  const [start] = frames;
  const frame = frames[ply] ?? start;
  const showLine = (moves: string[], at: number) => void lines.run(() => calls.showLine(moves, at));
  const mover = useMover(frame, (move) =>
    showLine(line[ply] === move ? line : [...line.slice(0, ply), move], ply + 1),
  );
  const to = (at: number) => () => question.revealed && at >= 0 && at <= line.length && showLine(line, at);
  useKeys({ ArrowLeft: to(ply - 1), ArrowRight: to(ply + 1) });
  const color = start.position.turn;
  const button = (
    label: string,
    action: () => Promise<unknown>,
    icon?: ComponentChildren,
    isPrimary = true,
  ) => (
    <button
      key={label}
      type="button"
      class={isPrimary ? "button primary" : "button"}
      onClick={() => step.run(action)}
    >
      {icon} {label}
    </button>
  );
  return (
    <>
      <div class="trainer-board" data-ready={question.revealed}>
        <Board
          frame={frame}
          orientation={color}
          player={question.revealed ? frame.position.turn : undefined}
          onMove={(move) => mover.move(move)}
          shapes={useMemo(() => shapesOf(room), [room])}
          askPromotion={mover.typedPromotion.value}
        />
      </div>
      <section
        class="card panel trainer-side"
        aria-label={t("page.lessons.position_number", { number: question.number })}
      >
        <Banner
          message={{
            title: t("page.solve.prompt.side_to_move_title", { side: color }),
            detail: taskOf(question),
          }}
          color={color}
          ply={frame.ply}
        />
        <div class="panel-body stack">
          {!question.revealed && (
            <dl class="stats answered">
              <Stat label={t("page.lessons.answered_label")}>
                <OutOf part={room.answered} whole={Math.max(room.present, room.answered)} />
              </Stat>
            </dl>
          )}
          <div class="actions">
            {!question.revealed &&
              button(t("page.lessons.coach.reveal_button"), () => calls.reveal(false), <Eye />)}
            {question.goes_on &&
              button(t("page.lessons.coach.next_turn_button"), () => calls.ask({ next_turn: true }))}
            {question.goes_on &&
              room.solution?.reasons.length === 0 &&
              button(
                t("page.lessons.coach.whole_solution_button"),
                () => calls.reveal(true),
                undefined,
                false,
              )}
          </div>
          <Notice error={step.error ?? lines.error} />
          {question.revealed && (
            <>
              <div class="board-controls">
                <IconButton
                  icon={ChevronFirst}
                  label={t("page.lessons.coach.back_to_votes_button")}
                  onClick={() => showLine([], 0)}
                  inactive={line.length === 0}
                />
                <IconButton
                  icon={ChevronLeft}
                  label={t("page.solve.moves.previous_move_button")}
                  onClick={to(ply - 1)}
                  inactive={ply === 0}
                />
                <IconButton
                  icon={ChevronRight}
                  label={t("page.solve.moves.next_move_button")}
                  onClick={to(ply + 1)}
                  inactive={ply === line.length}
                />
              </div>
              <LineOnShow frames={frames} ply={ply} />
              <Votes room={room} start={start} onLine={showLine} />
              <MoveInput solver={mover} purpose="analyse" />
            </>
          )}
        </div>
      </section>
    </>
  );
}

function Race({ room, race }: { room: Room; race: Schema["Race"] }) {
  const { run, error } = useAction();
  return (
    <section class="card stack lesson-stage" aria-label={t("page.lessons.race_title")}>
      <div class="row spread">
        <h2>{t("page.lessons.race_title")}</h2>
        {!race.stopped && (
          <button
            type="button"
            class="button"
            onClick={() => run(() => callsTo(room.id).change({ stop_race: true }))}
          >
            {t("page.lessons.coach.stop_race_button")}
          </button>
        )}
      </div>
      <Notice error={error} />
      <RaceNews race={race} />
      <Standings race={race} />
    </section>
  );
}

export function CoachsRoom({ room, own }: Props) {
  const { question, race } = room;
  if (room.ended)
    return (
      <div class="page stack" data-width="form">
        <h1>{t("page.lessons.over_title")}</h1>
        <a class="button primary" href={`/lesson/${room.id}/results`}>
          {t("page.classes.homework.see_the_results_button")}
        </a>
      </div>
    );
  return (
    <div class="trainer lesson-room" data-asking={!!question}>
      <Desk room={room} onBoard={question ? framesOf(question, room.line)[room.ply] : undefined} />
      {question && <Asking key={question.id} room={room} question={question} />}
      {race && <Race room={room} race={race} />}
      {!question && !race && (
        <div class="card lesson-stage">
          <Joining room={room} isLarge />
        </div>
      )}
      <Names room={room} own={own} />
    </div>
  );
}
