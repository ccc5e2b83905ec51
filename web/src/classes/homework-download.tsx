import { api, type Schema, unwrap } from "../api/client";
import { DownloadButton, type FileOrder } from "../files/download-button";
import { ofHomework, shownName } from "./calls";

interface Props {
  homework: Schema["Assignment"];
  /** Whose personal homework, for a coach. */
  pupil?: Schema["Person"];
  compact?: boolean;
}

/** A pupil gets the answers only once they have finished. */
export function HomeworkDownload({ homework: { id, name, role, done, total }, pupil, compact }: Props) {
  const fetchFile = (order: FileOrder) =>
    unwrap(
      api.POST("/api/v1/assignments/{assignment}/download", {
        params: ofHomework(id),
        body: { ...order, pupil: pupil?.id },
        parseAs: "blob",
      }),
    );
  return (
    <DownloadButton
      name={pupil ? `${shownName(pupil)}: ${name}` : name}
      fetchFile={fetchFile}
      answers={pupil !== undefined || role === "coach" || done === total}
      compact={compact}
    />
  );
}
