import type { Schema } from "../api/client";
import { type Entries, Form, Select } from "../ui/form";
import { t } from "../words/words";
import { changeMember, shownName } from "./calls";

interface Props {
  group: Schema["Class"];
  submit: string;
  onHandedOver: () => unknown;
}

/** Makes a pupil a coach, so that the class can outlast its only one. */
export function Handover({ group, submit, onHandedOver }: Props) {
  const handOver = (entries: Entries) =>
    changeMember(group.id, entries.text("heir"), { role: "coach" }).then(onHandedOver);
  return (
    <Form submit={submit} onSubmit={handOver}>
      <Select
        label={t("page.classes.handover.new_coach_of_name_label", { name: group.name })}
        name="heir"
        required
        hint={t("page.classes.handover.they_see_every_pupils_hint")}
      >
        <option value="">{t("page.classes.handover.choose_a_member_option")}</option>
        {group.members
          .filter(({ role }) => role === "pupil")
          .map((member) => (
            <option key={member.id} value={member.id}>
              {shownName(member)}
            </option>
          ))}
      </Select>
    </Form>
  );
}
