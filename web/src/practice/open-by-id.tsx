import { Hash } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Field, Form, verbatim } from "../ui/form";
import { t } from "../words/words";

/** The id itself, or the one that a link ends in. */
const idIn = (text: string) => text.trim().split(/[?#]/)[0]?.split("/").findLast(Boolean) ?? "-";

export function OpenById() {
  const { route } = useLocation();
  async function open(id: string) {
    const puzzle = await unwrap(api.GET("/api/v1/puzzles/{id}", { params: { path: { id } } }));
    route(`/puzzle/${puzzle.id}`);
  }
  return (
    <DialogButton
      title={t("page.practice.open_a_puzzle_title")}
      label={t("page.practice.by_id_button")}
      icon={Hash}
    >
      {() => (
        <Form submit={t("page.practice.open_button")} onSubmit={(entries) => open(idIn(entries.text("id")))}>
          <Field
            label={t("page.practice.puzzle_id_label")}
            name="id"
            required
            hint={t("page.practice.shown_every_solution_link_hint")}
            {...verbatim}
          />
        </Form>
      )}
    </DialogButton>
  );
}
