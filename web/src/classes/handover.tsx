import type { Schema } from "../api/client";
import { type Entries, Form, Select } from "../ui/form";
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
        label={`New coach of ${group.name}`}
        name="heir"
        required
        hint="They will see every pupil’s results. A colleague can first join with the class’s code."
      >
        <option value="">Choose a member</option>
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
