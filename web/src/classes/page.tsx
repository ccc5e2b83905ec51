import { Plus, Users } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, verbatim } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { HomeworkToDo } from "./homework-list";
import "./classes.css";

function NewClassButton() {
  const { route } = useLocation();
  async function make(entries: Entries) {
    const made = await unwrap(api.POST("/api/v1/classes", { body: { name: entries.text("name").trim() } }));
    route(`/classes/${made.id}`);
  }
  return (
    <DialogButton title="New class" label="New class" icon={Plus}>
      {() => (
        <Form submit="Make the class" onSubmit={make}>
          <Field label="Name" name="name" required maxLength={80} placeholder="Tuesday juniors" />
        </Form>
      )}
    </DialogButton>
  );
}

function JoinByCode() {
  const { route } = useLocation();
  async function lookUp(entries: Entries) {
    const typed = entries.text("code").trim();
    const code = (typed.split("/").findLast(Boolean) ?? "").replace(/[^a-z\d]/gi, "") || "none";
    await unwrap(api.GET("/api/v1/invitations/{code}", { params: { path: { code } } }));
    route(`/join/${code}`);
  }
  return (
    <Card title="Join a class">
      <Form submit="Find the class" onSubmit={lookUp}>
        <Field label="Code" name="code" hint="Your coach has it." required autocomplete="off" {...verbatim} />
      </Form>
    </Card>
  );
}

export function ClassesPage() {
  const { guest } = me();
  const list = useLoad(() => unwrap(api.GET("/api/v1/classes")));
  const signIn = [
    <a key="in" class="button primary" href="/login?next=/classes">
      Log in
    </a>,
    mayRegister() && (
      <a key="up" class="button" href="/register?next=/classes">
        Register
      </a>
    ),
  ];
  return (
    <Page title="Classes" width="text" actions={!guest && <NewClassButton />}>
      <HomeworkToDo />
      <Loaded from={list}>
        {({ classes }) =>
          classes.length === 0 ? (
            <div class="card">
              <Empty icon={Users} title="You are in no class yet" actions={guest && signIn}>
                A coach makes a class, sets homework and sees who solved what. Pupils join with its code.
              </Empty>
            </div>
          ) : (
            <ul class="link-cards">
              {classes.map(({ id, name, role, pupils, coaches }) => (
                <li key={id}>
                  <a class="card user-text" href={`/classes/${id}`}>
                    <strong>{name}</strong>
                    <span class="muted small">
                      {role === "coach"
                        ? `You coach ${count(pupils, "pupil")}`
                        : `With ${coaches.join(" and ")}`}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <JoinByCode />
    </Page>
  );
}
