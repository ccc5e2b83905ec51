import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, TextArea, Toggle, verbatim } from "../ui/form";
import { Card } from "../ui/page";
import { Badge } from "../ui/parts";
import { type ClassProps, changeMember, shownName } from "./calls";
import { AddPupilsButton, NewSheetOffer } from "./logins";
import { type MemberProps, RemoveMember } from "./remove-member";

function MemberForm({ group, member, onChange }: MemberProps) {
  const [coaches, setCoaches] = useState(member.role === "coach");
  const [removing, setRemoving] = useState(false);
  const other = member.id !== group.me.id;
  const save = (entries: Entries) =>
    changeMember(group.id, member.id, {
      role: coaches ? "coach" : "pupil",
      full_name: entries.text("full_name").trim(),
      plays_as: entries
        .text("plays_as")
        .split("\n")
        .map((line) => line.replace(/\s+/g, " ").trim())
        .filter(Boolean),
    }).then(onChange);
  if (removing) return <RemoveMember group={group} member={member} onChange={onChange} />;
  const removeButton = (
    <button type="button" class="button danger" onClick={() => setRemoving(true)}>
      Remove from the class
    </button>
  );
  return (
    <Form submit="Save" onSubmit={save} beside={other && removeButton}>
      <Field label="Full name" name="full_name" maxLength={80} defaultValue={member.full_name} />
      <TextArea
        label="Also plays as"
        name="plays_as"
        rows={3}
        defaultValue={member.plays_as.join("\n")}
        hint="Other spellings and online names, one to a line. They find the games in a file."
        {...verbatim}
      />
      {other && <Toggle label="Is a coach, and sees all results" checked={coaches} onChange={setCoaches} />}
    </Form>
  );
}

function EditMemberButton({ onChange, ...props }: MemberProps) {
  return (
    <DialogButton title={`Edit ${shownName(props.member)}`} icon={Pencil}>
      {(close) => (
        <MemberForm
          {...props}
          onChange={() => {
            close();
            onChange();
          }}
        />
      )}
    </DialogButton>
  );
}

export function Roster(props: ClassProps) {
  const { id, members, pupils, me } = props.group;
  return (
    <Card title="Members" actions={<AddPupilsButton {...props} />}>
      {pupils === 0 && (
        <p class="muted">
          No pupils yet. Give out the code, or paste a list of names to make their accounts.
        </p>
      )}
      <ul class="roster">
        {members.map((member) => (
          <li key={member.id} class="row spread">
            <span class="user-text">
              {member.role === "pupil" ? (
                <a href={`/classes/${id}/pupils/${member.id}`}>{shownName(member)}</a>
              ) : (
                shownName(member)
              )}{" "}
              {member.full_name && <span class="muted small">{member.name} </span>}
              {member.role === "coach" && <Badge>Coach</Badge>}
            </span>
            {(!member.founder || me.founder) && <EditMemberButton {...props} member={member} />}
          </li>
        ))}
      </ul>
      <NewSheetOffer {...props} />
    </Card>
  );
}
