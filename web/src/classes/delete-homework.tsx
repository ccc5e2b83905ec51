import { Table, Trash2 } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { Losses } from "../ui/losses";
import { t } from "../words/words";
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
      <Table /> {t("page.classes.delete_homework.download_the_results_first_button")}
    </a>
  );
  return (
    <DialogButton title={t("page.classes.delete_homework.delete_name_title", { name })} icon={Trash2}>
      {() => (
        <Form
          submit={t("page.classes.delete_homework.delete_button")}
          dangerous
          onSubmit={withdraw}
          beside={tries > 0 && download}
        >
          <Losses
            goes={[
              t("page.classes.delete_homework.the_homework_of_puzzles_goes", { puzzles: total }),
              tries > 0 &&
                t("page.classes.delete_homework.results_of_pupils_goes", {
                  results: tries,
                  pupils: begun.length,
                }),
              t("page.classes.delete_homework.puzzles_pupils_see_only_goes"),
              t("page.classes.delete_homework.any_puzzles_since_deleted_goes"),
            ]}
            stays={[
              tries > 0 && t("page.classes.delete_homework.each_pupils_tries_their_stays"),
              t("page.classes.delete_homework.your_collections_stays"),
            ]}
          />
        </Form>
      )}
    </DialogButton>
  );
}
