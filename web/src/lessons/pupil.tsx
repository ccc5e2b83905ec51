import { CircleCheck, Hourglass, Send, Undo2, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { deliver } from "../api/resend";
import { Board } from "../board/board";
import { numberedMove } from "../chess/notation";
import { playUci } from "../chess/ply";
import { RunPlay } from "../runs/play";
import { Banner, type Message } from "../solve/banner";
import { MoveInput } from "../solve/move-input";
import { useAction } from "../ui/action";
import { useInterval } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Notice, OutOf, Stat } from "../ui/parts";
import { t } from "../words/words";
import { ofLesson } from "./follow";
import {
  LineOnShow,
  lookOf,
  type Question,
  shapesOf,
  Told,
  taskOf,
  useFrames,
  useMover,
  Votes,
} from "./stage";
import { laneName, Standings } from "./standings";

interface Props {
  room: Schema["Lesson"];
  own: Schema["OwnLesson"];
  look: () => void;
}

/** `stored` is the answer that the server had when it was last asked. */
function Answering({
  room,
  question,
  stored,
}: {
  room: Schema["Lesson"];
  question: Question;
  stored?: string;
}) {
  const [sent, setSent] = useState<string>();
  const [onItsWay, setOnItsWay] = useState<string>();
  const [isChanging, setChanging] = useState(false);
  const { run, error } = useAction();
  const frames = useFrames(question, room.line);
  const [start] = frames;
  const answer = sent ?? stored;
  const onBoard = onItsWay ?? (isChanging ? undefined : answer);
  const answered = useMemo(() => (onBoard ? playUci(start, onBoard) : undefined), [start, onBoard]);

  async function send(move: string) {
    setOnItsWay(move);
    const body = { move, question: question.id };
    await deliver(() =>
      unwrap(api.POST("/api/v1/lessons/{lesson}/answers", { params: ofLesson(room.id), body })),
    ).finally(() => setOnItsWay(undefined));
    setSent(move);
    setChanging(false);
  }
  const mover = useMover(start, (move) => void run(() => send(move)));
  const mayMove = !question.revealed && !answered;
  const color = start.position.turn;
  const vote = room.votes?.find(({ move }) => move === answer);

  function message(): Message {
    if (question.revealed && vote)
      return {
        ...lookOf(vote),
        detail: t("page.lessons.pupil.you_played", { move: numberedMove(playUci(start, vote.move).ply) }),
      };
    if (question.revealed) return { title: t("page.lessons.pupil.no_answer_title"), icon: Hourglass };
    if (onItsWay) return { title: t("page.lessons.pupil.sending_title"), icon: Send };
    if (answered)
      return {
        title: t("page.lessons.pupil.sent_title"),
        detail: t("page.lessons.pupil.wait_for_coach"),
        icon: CircleCheck,
      };
    return { title: t("page.solve.prompt.side_to_move_title", { side: color }), detail: taskOf(question) };
  }

  return (
    <div class="trainer solving">
      <section class="card trainer-head" aria-label={t("page.lessons.title")}>
        <div class="trainer-title">
          <h1 class="user-text">{room.class_name}</h1>
        </div>
        <dl class="stats">
          <Stat label={t("page.lessons.answered_label")}>
            <OutOf part={room.answered} whole={Math.max(room.present, room.answered)} />
          </Stat>
        </dl>
      </section>
      <div class="trainer-board" data-ready={mayMove}>
        <Board
          frame={(question.revealed ? frames[room.ply] : answered) ?? start}
          orientation={color}
          player={mayMove ? color : undefined}
          onMove={(move) => mover.move(move)}
          shapes={useMemo(() => shapesOf(room), [room])}
          askPromotion={mover.typedPromotion.value}
        />
      </div>
      <section class="card panel trainer-side" aria-label={t("page.solve.panel.your_attempt_spoken")}>
        <Banner message={message()} color={color} />
        <div class="panel-body stack">
          <Notice error={error} />
          {mayMove && <MoveInput solver={mover} />}
          {!question.revealed && answered && !onItsWay && (
            <button type="button" class="button" onClick={() => setChanging(true)}>
              <Undo2 /> {t("page.lessons.pupil.change_button")}
            </button>
          )}
          {question.revealed && <LineOnShow frames={frames} ply={room.ply} />}
          {vote && <Told reasons={vote.reasons} />}
          {question.revealed && (
            <Votes
              room={{
                ...room,
                votes: room.votes?.map((other) => (other === vote ? { ...other, reasons: [] } : other)),
              }}
              start={start}
            />
          )}
        </div>
      </section>
    </div>
  );
}

function Between({ room, children }: { room: Schema["Lesson"]; children: ComponentChildren }) {
  return (
    <Page title={room.class_name} width="form">
      {children}
    </Page>
  );
}

const secondsToGetReady = 3;

function Racing({
  room,
  race,
  mine,
  look,
}: Omit<Props, "own"> & { race: Schema["Race"]; mine?: Schema["OwnPart"] }) {
  const [secondsLeft, setSecondsLeft] = useState(secondsToGetReady);
  const [joined, setJoined] = useState<string>();
  const [isOver, setOver] = useState(false);
  const { run: join, error } = useAction();
  const run = joined ?? mine?.run;
  const isCountingDown = !run && !race.stopped && secondsLeft > 0;
  useInterval(() => setSecondsLeft(secondsLeft - 1), isCountingDown ? 1000 : undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it joins once, when the count is down
  useEffect(() => {
    if (secondsLeft > 0) return;
    const ask = () => unwrap(api.POST("/api/v1/lessons/{lesson}/racers", { params: ofLesson(room.id) }));
    void join(async () => {
      setJoined((await deliver(ask)).run);
      look();
    });
  }, [secondsLeft]);

  const own = race.standings.find(({ lane }) => lane === mine?.lane);
  const place =
    own &&
    t("page.lessons.pupil.place", {
      name: laneName(own.lane),
      place: own.place,
      racers: race.standings.length,
    });
  if (run && !race.stopped && !own?.finished && !isOver)
    return <RunPlay run={{ id: run, kind: "storm" }} onOver={() => setOver(true)} note={place} />;
  return (
    <Between room={room}>
      <Notice error={error} />
      {run || race.stopped ? (
        <Card title={t("page.lessons.race_title")}>
          {place && <p role="status">{place}</p>}
          <Standings race={race} ownLane={mine?.lane} />
        </Card>
      ) : (
        <div class="card" role="status">
          <Empty
            icon={Zap}
            title={t("page.lessons.pupil.race_begins_title", { seconds: Math.max(1, secondsLeft) })}
          >
            {t("page.lessons.pupil.race_rules")}
          </Empty>
        </div>
      )}
    </Between>
  );
}

export function PupilsRoom({ room, own, look }: Props) {
  const { question, race, ended } = room;
  if (question && !ended)
    return (
      <Answering
        key={question.id}
        room={room}
        question={question}
        stored={own.question?.id === question.id ? own.mine?.move : undefined}
      />
    );
  if (race && !ended)
    return (
      <Racing
        key={race.id}
        room={room}
        race={race}
        mine={own.race?.id === race.id ? own.mine : undefined}
        look={look}
      />
    );
  const home = (
    <a class="button primary" href="/">
      {t("page.classes.homework.home_button")}
    </a>
  );
  return (
    <Between room={room}>
      <div class="card" role="status">
        <Empty
          icon={ended ? CircleCheck : Hourglass}
          title={ended ? t("page.lessons.over_title") : t("page.lessons.pupil.you_are_in_title")}
          actions={ended && home}
        >
          {!ended && t("page.lessons.pupil.position_will_appear")}
        </Empty>
      </div>
    </Between>
  );
}
