import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { papers, saveFile, usualPaper } from "../files/save";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments } from "../ui/form";
import { FilterFields } from "./fields";
import { type Filter, readFilter } from "./query";

export function WorksheetButton({ initial }: { initial?: Filter }) {
  const [paper, setPaper] = useState(usualPaper);
  // Fetched rather than linked, so that a refusal is shown in the form and not saved as a file.
  async function download(entries: Entries) {
    const { themes, goals, ...filter } = readFilter(entries.data);
    const sheet = { paper, count: entries.number("count"), title: entries.optional("title") };
    const query = { ...filter, ...sheet, themes: themes?.join(","), goals: goals?.join(",") };
    saveFile(
      await unwrap(api.GET("/api/v1/worksheet", { params: { query }, parseAs: "blob" })),
      "worksheet.pdf",
    );
  }
  return (
    <DialogButton title="Print a worksheet" label="Worksheet" icon={Printer}>
      {(close) => (
        <Form submit="Download PDF" onSubmit={(entries) => download(entries).then(close)}>
          <p class="muted">Six diagrams a page, easiest first, with an answer key at the end.</p>
          <Field label="Title" name="title" placeholder="Optional" maxLength={80} />
          <FilterFields initial={initial} />
          <div class="fields">
            <Field label="Puzzles" name="count" type="number" min={1} max={120} defaultValue={12} required />
            <Segments legend="Paper" options={papers} value={paper} onChange={setPaper} />
          </div>
        </Form>
      )}
    </DialogButton>
  );
}
