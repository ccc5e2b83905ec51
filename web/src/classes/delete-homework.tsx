import { Table, Trash2 } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { count } from "../ui/format";
import { Losses } from "../ui/losses";
import { ofHomework, resultsCsv } from "./calls";

export function DeleteHomeworkButton({ results }: { results: Schema["HomeworkResults"] }) {
  const { route } = useLocation();
  const { id, name, total, class: classId } = results.assignment;
  const begun = results.pupils.filter(({ puzzles }) => puzzles.length > 0);
  const tries = begun.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  const withdraw = () =>
    unwrap(api.DELETE("/api/v1/assignments/{assignment}", { params: ofHomework(id) })).then(() =>
      route(`/classes/${classId}`),
    );
  const download = (
    <a class="button" href={resultsCsv(id)} download>
      <Table /> Download the results first
    </a>
  );
  return (
    <DialogButton title={`Delete ${name}`} icon={Trash2}>
      {() => (
        <Form submit="Delete" dangerous onSubmit={withdraw} beside={tries > 0 && download}>
          <Losses
            goes={[
              `The homework, of ${count(total, "puzzle")}.`,
              tries > 0 && `${count(tries, "result")} of ${count(begun.length, "pupil")}.`,
              "Puzzles that pupils see only through this homework leave their decks.",
              "Any of its puzzles that you have since deleted from your collections.",
            ]}
            stays={[tries > 0 && "Each pupil’s tries, in their own history.", "Your collections."]}
          />
        </Form>
      )}
    </DialogButton>
  );
}
