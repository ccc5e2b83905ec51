import type { Schema } from "../api/client";
import { type Entries, Field, Select } from "../ui/form";
import { LanguageOptions } from "../words/language-options";
import { catalogue, t } from "../words/words";

export const classFrom = (entries: Entries) => ({
  name: entries.text("name").trim(),
  language: entries.text("language"),
});

/** For a new class, or to change `group`. */
export function ClassFields({ group }: { group?: Schema["Class"] }) {
  return (
    <>
      <Field
        label={t("page.classes.class_fields.name_label")}
        name="name"
        required
        maxLength={80}
        placeholder={t("page.classes.class_fields.tuesday_juniors_placeholder")}
        defaultValue={group?.name}
      />
      <Select
        label={t("page.classes.class_fields.language_label")}
        name="language"
        hint={t("page.classes.class_fields.login_sheets_accounts_make_hint")}
      >
        <LanguageOptions chosen={group?.language ?? catalogue.language} />
      </Select>
    </>
  );
}
