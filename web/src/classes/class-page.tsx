import { Pencil, Plus } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { ClassLessons } from "../lessons/class-lessons";
import { LiveLessons } from "../lessons/live";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form } from "../ui/form";
import { listed } from "../ui/format";
import { Loaded } from "../ui/load";
import { Card, Page } from "../ui/page";
import { t } from "../words/words";
import { type ClassProps, inClass, useClass } from "./calls";
import { ClassFields, classFrom } from "./class-fields";
import { ClubGames } from "./club-games";
import { DeleteClassButton } from "./delete-class";
import { Glance } from "./glance";
import { HomeworkList } from "./homework-list";
import { Invitation } from "./invitation";
import { LeaveButton, Membership } from "./membership";
import { Roster } from "./roster";
import { SharedCollections } from "./shared-collections";

function ClassActions({ group, onChange }: ClassProps) {
  const params = inClass(group.id);
  const change = (entries: Entries) =>
    unwrap(api.PATCH("/api/v1/classes/{class}", { params, body: classFrom(entries) }));
  const heads = group.me.founder || !group.members.some(({ founder }) => founder);
  return (
    <>
      <DialogButton title={t("page.classes.class.change_the_class_title")} icon={Pencil}>
        {(close) => (
          <Form
            submit={t("page.classes.class.save_button")}
            onSubmit={(entries) => change(entries).then(close).then(onChange)}
          >
            <ClassFields group={group} />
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
      <Plus /> {t("page.classes.class.set_homework_button")}
    </a>
  );
  return (
    <Card title={t("page.classes.class.homework_title")} actions={coaches && setButton}>
      {assignments.length > 0 ? (
        <HomeworkList assignments={assignments} page={coaches ? "results" : "homework"} />
      ) : (
        <p class="muted">
          {coaches
            ? t("page.classes.class.none_yet_pick_puzzles")
            : t("page.classes.class.none_yet_appear_home")}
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
      lead={t("page.classes.class.coached_by", { names: listed(coaches), coaches: coaches.length })}
      width={coaching ? undefined : "text"}
      actions={coaching && <ClassActions {...props} />}
    >
      {coaching ? (
        <>
          <ClassLessons classId={props.group.id} />
          {props.group.pupils > 0 && <Glance classId={props.group.id} key={props.group} />}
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
        </>
      ) : (
        <>
          <LiveLessons />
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
