import { Field } from "../ui/form";
import { t } from "../words/words";
import { dayOf, week } from "./typed";

/** The fields "name" and "due" of new homework. */
export function NameAndDue({ name }: { name?: string }) {
  return (
    <div class="fields">
      <Field
        label={t("page.classes.set.name_label")}
        name="name"
        required
        maxLength={80}
        defaultValue={name}
      />
      <Field
        label={t("page.classes.set.due_label")}
        name="due"
        type="date"
        min={dayOf(Date.now())}
        max="2099-12-30"
        defaultValue={dayOf(Date.now() + week)}
      />
    </div>
  );
}
