import { Pencil, Table } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form } from "../ui/form";
import { shortDate } from "../ui/format";
import { Loaded, useInterval, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import { ofHomework, resultsCsv } from "./calls";
import { DeleteHomeworkButton } from "./delete-homework";
import { Grid } from "./grid";
import { HomeworkDownload } from "./homework-download";
import { hasPuzzles } from "./homework-drills";
import { describeHomework } from "./homework-list";
import { NextLesson } from "./next-lesson";
import { InstructionsField } from "./set-page";
import { dayOf, endOfDay, week } from "./typed";

interface Props {
  results: Schema["HomeworkResults"];
  onChange: () => void;
}

function Actions({ results, onChange }: Props) {
  const { assignment } = results;
  const params = ofHomework(assignment.id);
  function change(entries: Entries) {
    const due = endOfDay(entries.optional("due"));
    const body = {
      name: entries.text("name").trim(),
      due,
      no_due_date: due === undefined,
      instructions: entries.text("instructions").trim(),
    };
    return unwrap(api.PATCH("/api/v1/assignments/{assignment}", { params, body }));
  }
  return (
    <>
      {!assignment.personal && (
        <>
          <a class="button" href={`/homework/${assignment.id}`}>
            {t("page.classes.results.try_it_button")}
          </a>
          {hasPuzzles(assignment) && <HomeworkDownload homework={assignment} />}
        </>
      )}
      <a class="button" href={resultsCsv(assignment.id)} download>
        <Table /> CSV
      </a>
      <DialogButton title={t("page.classes.results.change_the_homework_title")} icon={Pencil}>
        {(close) => (
          <Form
            submit={t("page.classes.results.save_button")}
            onSubmit={(entries) => change(entries).then(close).then(onChange)}
          >
            <Field
              label={t("page.classes.results.name_label")}
              name="name"
              required
              maxLength={80}
              defaultValue={assignment.name}
            />
            <Field
              label={t("page.classes.results.due_label")}
              name="due"
              type="date"
              max="2099-12-30"
              defaultValue={assignment.due === undefined ? "" : dayOf(assignment.due)}
            />
            <InstructionsField text={assignment.instructions} />
          </Form>
        )}
      </DialogButton>
      <DeleteHomeworkButton results={results} />
    </>
  );
}

function Repeating({ results: { assignment }, onChange }: Props) {
  const { run, error } = useAction();
  const body = { stop_repeating: true };
  const stop = () =>
    unwrap(api.PATCH("/api/v1/assignments/{assignment}", { params: ofHomework(assignment.id), body })).then(
      onChange,
    );
  return (
    <div class="row">
      <p class="muted">{t("page.classes.results.set_again_on", { date: shortDate(assignment.at + week) })}</p>
      <button type="button" class="button" onClick={() => run(stop)}>
        {t("page.classes.results.stop_repeating_button")}
      </button>
      <Notice error={error} />
    </div>
  );
}

function Results({ results, onChange }: Props) {
  const { assignment, pupils } = results;
  const asked = Number(useLocation().query.asked);
  const lead = rich("page.classes.results.of_class_lead", {
    link: linkTo(`/classes/${assignment.class}`),
    class: assignment.class_name,
    homework: describeHomework(assignment),
  });
  const finished = (
    <span class="muted">
      {t("page.classes.results.pupils_finished", {
        finished: assignment.finished,
        pupils: assignment.pupils,
      })}
    </span>
  );
  return (
    <Page title={assignment.name} lead={lead} actions={<Actions results={results} onChange={onChange} />}>
      {asked > assignment.total - assignment.drills.length && (
        <p class="notice" data-tone="warn" role="status">
          {t("page.classes.results.asked_puzzles_only_total", {
            puzzles: asked,
            total: assignment.total - assignment.drills.length,
          })}
        </p>
      )}
      {assignment.instructions && (
        <p class="instructions user-text" dir="auto">
          {assignment.instructions}
        </p>
      )}
      {assignment.weekly && <Repeating results={results} onChange={onChange} />}
      <Card title={t("page.classes.results.results_title")} actions={pupils.length > 0 && finished}>
        {pupils.length > 0 ? (
          <Grid results={results} />
        ) : (
          <p class="muted">{t("page.classes.results.class_no_pupils_yet")}</p>
        )}
      </Card>
      <NextLesson results={results} />
    </Page>
  );
}

export function ResultsPage({ id }: { id: string }) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/assignments/{assignment}/results", { params: ofHomework(id) })),
  );
  // The class may be solving in the same room.
  useInterval(() => document.hidden || load.reload(), 10_000);
  return <Loaded from={load}>{(results) => <Results results={results} onChange={load.reload} />}</Loaded>;
}
