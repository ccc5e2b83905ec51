import { Trash2 } from "lucide-preact";
import { t } from "../words/words";
import { DialogButton } from "./dialog";
import { Form } from "./form";

interface Props {
  name: string;
  consequence: string;
  onDelete: () => Promise<unknown>;
}

/** For a deletion that one sentence describes. */
export function DeleteButton({ name, consequence, onDelete }: Props) {
  return (
    <DialogButton title={t("page.ui.delete.delete_name_title", { name })} icon={Trash2}>
      {(close) => (
        <Form submit={t("page.ui.delete.delete_button")} dangerous onSubmit={() => onDelete().then(close)}>
          <p>{consequence}</p>
        </Form>
      )}
    </DialogButton>
  );
}
