import { Trash2 } from "lucide-preact";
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
    <DialogButton title={`Delete ${name}`} icon={Trash2}>
      {(close) => (
        <Form submit="Delete" dangerous onSubmit={() => onDelete().then(close)}>
          <p>{consequence}</p>
        </Form>
      )}
    </DialogButton>
  );
}
