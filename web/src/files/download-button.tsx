import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments } from "../ui/form";
import { t } from "../words/words";
import { type Paper, papers, saveFile, usualPaper } from "./save";

const formats = { pdf: t("page.files.download.formats_pdf"), pgn: "PGN", apkg: "Anki" };
type Format = keyof typeof formats;

const descriptions: Record<Format, string> = {
  pdf: t("page.files.download.descriptions_pdf"),
  pgn: t("page.files.download.descriptions_pgn"),
  apkg: t("page.files.download.descriptions_apkg"),
};

export interface FileOrder {
  format: Format;
  title?: string;
  paper: Paper;
}

interface Props {
  /** The title that is offered, and the file's name. */
  name: string;
  source?: Pick<Schema["DownloadRequest"], "puzzles" | "deck" | "collection">;
  /** In place of a source, for a list with a route of its own. */
  fetchFile?: (order: FileOrder) => Promise<Blob>;
  /** Without them there is only a worksheet, with no key. */
  answers?: boolean;
  compact?: boolean;
}

/** Any list of puzzles as a worksheet, PGN or an Anki deck. */
export function DownloadButton({ name, source, fetchFile, answers = true, compact }: Props) {
  const [format, setFormat] = useState<Format>("pdf");
  const [paper, setPaper] = useState(usualPaper);
  // Fetched rather than linked, so that a refusal is shown in the form and not saved as a file.
  async function download(entries: Entries) {
    const order = { format, paper, title: entries.optional("title") };
    const file = await (fetchFile?.(order) ??
      unwrap(api.POST("/api/v1/downloads", { body: { ...source, ...order, answers }, parseAs: "blob" })));
    saveFile(file, `${order.title ?? name}.${format}`);
  }
  return (
    <DialogButton
      title={t("page.files.download.download_name_title", { name })}
      label={compact ? undefined : t("page.files.download.download_button")}
      icon={Download}
    >
      {(close) => (
        <Form
          submit={t("page.files.download.save_the_file_button")}
          onSubmit={(entries) => download(entries).then(close)}
        >
          {answers && (
            <Segments
              legend={t("page.files.download.as_label")}
              options={formats}
              value={format}
              onChange={setFormat}
            />
          )}
          <p class="muted">
            {answers ? descriptions[format] : t("page.files.download.six_diagrams_page_no")}
          </p>
          {format !== "pgn" && (
            <Field
              label={t("page.files.download.title_label")}
              name="title"
              defaultValue={name}
              maxLength={200}
            />
          )}
          {format === "pdf" && (
            <Segments
              legend={t("page.files.download.paper_label")}
              options={papers}
              value={paper}
              onChange={setPaper}
            />
          )}
        </Form>
      )}
    </DialogButton>
  );
}
