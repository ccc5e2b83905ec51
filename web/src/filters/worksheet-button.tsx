import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { papers, saveFile, usualPaper } from "../files/save";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments } from "../ui/form";
import { t } from "../words/words";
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
      `${t("page.filters.worksheet.file_name")}.pdf`,
    );
  }
  return (
    <DialogButton
      title={t("page.filters.worksheet.print_a_worksheet_title")}
      label={t("page.filters.worksheet.worksheet_button")}
      icon={Printer}
    >
      {(close) => (
        <Form
          submit={t("page.filters.worksheet.download_pdf_button")}
          onSubmit={(entries) => download(entries).then(close)}
        >
          <p class="muted">{t("page.filters.worksheet.six_diagrams_page_easiest")}</p>
          <Field
            label={t("page.filters.worksheet.title_label")}
            name="title"
            placeholder={t("page.filters.worksheet.optional_placeholder")}
            maxLength={80}
          />
          <FilterFields initial={initial} />
          <div class="fields">
            <Field
              label={t("page.filters.worksheet.puzzles_label")}
              name="count"
              type="number"
              min={1}
              max={120}
              defaultValue={12}
              required
            />
            <Segments
              legend={t("page.filters.worksheet.paper_label")}
              options={papers}
              value={paper}
              onChange={setPaper}
            />
          </div>
        </Form>
      )}
    </DialogButton>
  );
}
