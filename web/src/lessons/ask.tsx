import { makeFen } from "chessops/fen";
import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { PositionEditor } from "../position/editor";
import { readPosition } from "../position/setup";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Field, Form, Segments, Select, verbatim } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { ofLesson } from "./follow";

export interface Asked {
  puzzle?: string;
  fen?: string;
  collection?: number;
  next_turn?: boolean;
}

type Ask = (asked: Asked) => Promise<unknown>;

const sources = {
  most_failed: t("page.lessons.ask.most_failed_option"),
  own_mistakes: t("page.lessons.ask.own_mistakes_option"),
  collection: t("page.classes.set.sources_collection"),
  position: t("page.lessons.ask.position_option"),
  link: t("page.lessons.ask.link_option"),
};
type Source = keyof typeof sources;

function Suggested({
  lesson,
  source,
  ask,
}: {
  lesson: number;
  source: "most_failed" | "own_mistakes";
  ask: Ask;
}) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/lessons/{lesson}/suggestions", { params: ofLesson(lesson) })),
  );
  const { run, error } = useAction();
  const none =
    source === "most_failed" ? t("page.lessons.ask.none_failed") : t("page.lessons.ask.no_mistakes");
  const choice = ({ puzzle, fen, setup, failed, tried }: Schema["Suggestion"], at: number) => (
    <button key={puzzle} type="button" class="suggestion" onClick={() => run(() => ask({ puzzle }))}>
      <span aria-hidden="true">
        <Diagram fen={fen} setup={setup} />
      </span>
      {tried
        ? t("page.classes.next_lesson.failed_by", { failed, tried })
        : t("page.lessons.position_number", { number: at + 1 })}
    </button>
  );
  return (
    <Loaded from={load}>
      {({ [source]: found }) => (
        <>
          <Notice error={error} />
          {found.length > 0 ? <div class="candidates">{found.map(choice)}</div> : <p class="muted">{none}</p>}
        </>
      )}
    </Loaded>
  );
}

function FromCollection({ ask }: { ask: Ask }) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  return (
    <Loaded from={load}>
      {({ collections }) =>
        collections.length === 0 ? (
          <p class="muted">{t("page.lessons.ask.no_collections")}</p>
        ) : (
          <Form
            submit={t("page.lessons.ask.ask_button")}
            onSubmit={(entries) => ask({ collection: entries.number("collection") })}
          >
            <Select
              label={t("page.classes.set.which_collection_label")}
              name="collection"
              hint={t("page.lessons.ask.collection_hint")}
            >
              {collections.map(({ id, name, puzzles }) => (
                <option key={id} value={id}>{`${name} (${puzzles})`}</option>
              ))}
            </Select>
          </Form>
        )
      }
    </Loaded>
  );
}

function SetUp({ onBoard = "", ask }: { onBoard?: string; ask: Ask }) {
  const [fen, setFen] = useState(onBoard);
  function submit() {
    const position = readPosition(fen);
    if (position instanceof Error) throw position;
    return ask({ fen: makeFen(position.toSetup()) });
  }
  return (
    <Form submit={t("page.lessons.ask.ask_button")} onSubmit={submit}>
      <PositionEditor fen={fen} onChange={setFen} />
    </Form>
  );
}

interface Props {
  lesson: number;
  /** The position that is on show, from which one can be set up. */
  onBoard?: string;
  isNextStep: boolean;
  ask: Ask;
}

export function AskButton({ lesson, onBoard, isNextStep, ask }: Props) {
  const [source, setSource] = useState<Source>("most_failed");
  function fields(askAndClose: Ask) {
    if (source === "collection") return <FromCollection ask={askAndClose} />;
    if (source === "position") return <SetUp onBoard={onBoard} ask={askAndClose} />;
    if (source !== "link") return <Suggested lesson={lesson} source={source} ask={askAndClose} />;
    return (
      <Form
        submit={t("page.lessons.ask.ask_button")}
        onSubmit={(entries) => askAndClose({ puzzle: entries.text("puzzle").trim() })}
      >
        <Field
          label={t("page.lessons.ask.link_label")}
          name="puzzle"
          required
          maxLength={500}
          {...verbatim}
        />
      </Form>
    );
  }
  const title = t("page.lessons.ask.title");
  return (
    <DialogButton title={title} label={title} icon={CircleHelp} look={isNextStep ? "primary" : undefined}>
      {(close) => (
        <>
          <Segments
            legend={t("page.lessons.ask.from_label")}
            options={sources}
            value={source}
            onChange={setSource}
          />
          {fields((asked) => ask(asked).then(close))}
        </>
      )}
    </DialogButton>
  );
}
