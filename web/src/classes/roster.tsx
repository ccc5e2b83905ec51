import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, TextArea, Toggle, verbatim } from "../ui/form";
import { Card } from "../ui/page";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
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
      starting_level: entries.number("starting_level") ?? 0,
    }).then(onChange);
  if (removing) return <RemoveMember group={group} member={member} onChange={onChange} />;
  const removeButton = (
    <button type="button" class="button danger" onClick={() => setRemoving(true)}>
      {t("page.classes.roster.remove_from_the_class_button")}
    </button>
  );
  return (
    <Form submit={t("page.classes.roster.save_button")} onSubmit={save} beside={other && removeButton}>
      <Field
        label={t("page.classes.roster.full_name_label")}
        name="full_name"
        maxLength={80}
        defaultValue={member.full_name}
      />
      <TextArea
        label={t("page.classes.roster.also_plays_as_label")}
        name="plays_as"
        rows={3}
        defaultValue={member.plays_as.join("\n")}
        hint={t("page.classes.roster.other_spellings_online_names_hint")}
        {...verbatim}
      />
      {!coaches && (
        <Field
          label={t("page.classes.roster.starting_level_label")}
          name="starting_level"
          type="number"
          min={100}
          max={3000}
          defaultValue={member.starting_level}
          hint={t("page.classes.roster.starting_level_hint")}
        />
      )}
      {other && (
        <Toggle
          label={t("page.classes.roster.coach_sees_all_results_label")}
          checked={coaches}
          onChange={setCoaches}
        />
      )}
    </Form>
  );
}

function EditMemberButton({ onChange, ...props }: MemberProps) {
  return (
    <DialogButton
      title={t("page.classes.roster.edit_name_title", { name: shownName(props.member) })}
      icon={Pencil}
    >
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
    <Card title={t("page.classes.roster.members_title")} actions={<AddPupilsButton {...props} />}>
      {pupils === 0 && <p class="muted">{t("page.classes.roster.no_pupils_yet_give")}</p>}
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
              {member.role === "coach" && <Badge>{t("page.classes.roster.coach_badge")}</Badge>}
            </span>
            {(!member.founder || me.founder) && <EditMemberButton {...props} member={member} />}
          </li>
        ))}
      </ul>
      <NewSheetOffer {...props} />
    </Card>
  );
}
