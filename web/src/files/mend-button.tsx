import { Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { t } from "../words/words";
import { Previews } from "./previews";
import { type Pending, ReadingProgress, Remarks, shortWait, untilRead } from "./reading";

interface Props {
  collection: Schema["Collection"];
  onMended: () => void;
}

function Mending({ collection, onMended }: Props) {
  const [pending, setPending] = useState<Pending>();
  const [result, setResult] = useState<Schema["Imported"]>();
  async function mend() {
    const params = { path: { collection: String(collection.id) } };
    const first = await unwrap(
      api.POST("/api/v1/collections/{collection}/mend", { params, body: shortWait }),
    );
    setResult(await untilRead(first, setPending));
    onMended();
  }
  if (!result)
    return (
      <Form submit={t("page.files.mend.mend_button")} onSubmit={mend}>
        <p>{t("page.files.mend.reads_uploaded_exercises_again")}</p>
        <p class="muted small">{t("page.files.mend.cards_keep_their_schedule")}</p>
        {pending && <ReadingProgress pending={pending} />}
      </Form>
    );
  return (
    <>
      <p class="notice" data-tone="good" role="status">
        {result.replaced > 0
          ? t("page.files.mend.mended_puzzles", { puzzles: result.replaced })
          : t("page.files.mend.nothing_needed_mending")}
      </p>
      <Remarks result={result} />
      <Previews result={result} onChange={(change) => setResult((now) => now && change(now))} />
    </>
  );
}

export function MendButton(props: Props) {
  return (
    <DialogButton
      title={t("page.files.mend.mend_name_title", { name: props.collection.name })}
      label={t("page.files.mend.mend_button")}
      icon={Wrench}
    >
      {() => <Mending {...props} />}
    </DialogButton>
  );
}
