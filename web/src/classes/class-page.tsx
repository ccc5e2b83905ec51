import { Pencil, Plus } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form } from "../ui/form";
import { Loaded } from "../ui/load";
import { Card, Page } from "../ui/page";
import { type ClassProps, inClass, useClass } from "./calls";
import { ClubGames } from "./club-games";
import { DeleteClassButton } from "./delete-class";
import { HomeworkList } from "./homework-list";
import { Invitation } from "./invitation";
import { LeaveButton, Membership } from "./membership";
import { Roster } from "./roster";
import { SharedCollections } from "./shared-collections";

function ClassActions({ group, onChange }: ClassProps) {
  const params = inClass(group.id);
  const rename = (entries: Entries) =>
    unwrap(api.PATCH("/api/v1/classes/{class}", { params, body: { name: entries.text("name").trim() } }));
  const heads = group.me.founder || !group.members.some(({ founder }) => founder);
  return (
    <>
      <DialogButton title="Rename the class" icon={Pencil}>
        {(close) => (
          <Form submit="Rename" onSubmit={(entries) => rename(entries).then(close).then(onChange)}>
            <Field label="Name" name="name" required maxLength={80} defaultValue={group.name} />
          </Form>
        )}
      </DialogButton>
      {group.coaches.length > 1 && <LeaveButton group={group} />}
      {heads && <DeleteClassButton group={group} />}
    </>
  );
}

function Homework({ group: { id, assignments, me } }: ClassProps) {
  const coaches = me.role === "coach";
  const setButton = (
    <a class="button primary" href={`/classes/${id}/set`}>
      <Plus /> Set homework
    </a>
  );
  return (
    <Card title="Homework" actions={coaches && setButton}>
      {assignments.length > 0 ? (
        <HomeworkList assignments={assignments} page={coaches ? "results" : "homework"} />
      ) : (
        <p class="muted">
          {coaches
            ? "None yet. Pick puzzles, take a collection, or give each pupil some at their own level."
            : "None yet. It will appear here and on the home page."}
        </p>
      )}
    </Card>
  );
}

function Class(props: ClassProps) {
  const { name, coaches, me } = props.group;
  const coaching = me.role === "coach";
  return (
    <Page
      title={name}
      lead={`Coached by ${coaches.join(" and ")}`}
      width={coaching ? undefined : "text"}
      actions={coaching && <ClassActions {...props} />}
    >
      {coaching ? (
        <div class="class-columns">
          <div class="stack">
            <Homework {...props} />
            <Roster {...props} />
          </div>
          <div class="stack">
            <Invitation {...props} />
            <SharedCollections {...props} />
            <ClubGames {...props} />
          </div>
        </div>
      ) : (
        <>
          <Homework {...props} />
          <SharedCollections {...props} />
          <Membership {...props} />
        </>
      )}
    </Page>
  );
}

export function ClassPage({ id }: { id: string }) {
  const load = useClass(id);
  return <Loaded from={load}>{(group) => <Class group={group} onChange={load.reload} />}</Loaded>;
}
