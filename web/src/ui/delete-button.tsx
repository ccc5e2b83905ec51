import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { DialogButton } from "./dialog";
import { Form } from "./form";

interface Props {
  name: string;
  consequence: string;
  onDelete: () => Promise<unknown>;
  /** More about the consequence, shown only while the dialog is open. */
  children?: ComponentChildren;
}

export function DeleteButton({ name, consequence, onDelete, children }: Props) {
  return (
    <DialogButton title={`Delete ${name}`} icon={Trash2}>
      {(close) => (
        <Form submit="Delete" dangerous onSubmit={() => onDelete().then(close)}>
          <p>{consequence}</p>
          {children}
        </Form>
      )}
    </DialogButton>
  );
}
