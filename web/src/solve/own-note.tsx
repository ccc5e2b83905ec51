import { NotebookPen } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { Form, TextArea } from "../ui/form";
import { useLoad } from "../ui/load";
import { t } from "../words/words";

/** What the user has written on a puzzle, and the way to write it. */
export function OwnNote({ puzzle }: { puzzle: string }) {
  const params = { path: { id: puzzle } };
  const stored = useLoad(() => unwrap(api.GET("/api/v1/puzzles/{id}", { params })));
  const [written, setWritten] = useState<string>();
  const [editing, setEditing] = useState(false);
  // Without the old note, a new one would replace it unseen.
  if (!stored.data) return null;
  const note = written ?? stored.data.note ?? "";
  async function save(text: string) {
    await unwrap(api.PUT("/api/v1/puzzles/{id}/note", { params, body: { text } }));
    setWritten(text);
    setEditing(false);
  }
  if (editing)
    return (
      <Form
        submit={t("page.solve.own_note.save_button")}
        onSubmit={(entries) => save(entries.text("note").trim())}
      >
        <TextArea
          label={t("page.solve.own_note.your_note_label")}
          hint={t("page.solve.own_note.only_you_hint")}
          name="note"
          rows={3}
          maxLength={1000}
          defaultValue={note}
          autofocus
        />
      </Form>
    );
  return (
    <div class="stack tight">
      {note && <p class="notice user-text">{note}</p>}
      <div class="row">
        <button type="button" class="button" onClick={() => setEditing(true)}>
          <NotebookPen /> {note ? t("page.solve.own_note.edit_button") : t("page.solve.own_note.add_button")}
        </button>
      </div>
    </div>
  );
}
