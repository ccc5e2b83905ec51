import { Plus, Users } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { LiveLessons } from "../lessons/live";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, verbatim } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { HomeworkToDo } from "./homework-list";
import "./classes.css";
import { listed } from "../ui/format";
import { t } from "../words/words";
import { ClassFields, classFrom } from "./class-fields";

function NewClassButton() {
  const { route } = useLocation();
  async function make(entries: Entries) {
    const made = await unwrap(api.POST("/api/v1/classes", { body: classFrom(entries) }));
    route(`/classes/${made.id}`);
  }
  return (
    <DialogButton
      title={t("page.classes.new_class_title")}
      label={t("page.classes.new_class_button")}
      icon={Plus}
    >
      {() => (
        <Form submit={t("page.classes.make_the_class_button")} onSubmit={make}>
          <ClassFields />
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
    <Card title={t("page.classes.join_a_class_title")}>
      <Form submit={t("page.classes.find_the_class_button")} onSubmit={lookUp}>
        <Field
          label={t("page.classes.code_label")}
          name="code"
          hint={t("page.classes.your_coach_has_it_hint")}
          required
          autocomplete="off"
          {...verbatim}
        />
      </Form>
    </Card>
  );
}

export function ClassesPage() {
  const { guest } = me();
  const list = useLoad(() => unwrap(api.GET("/api/v1/classes")));
  const signIn = [
    <a key="in" class="button primary" href="/login?next=/classes">
      {t("page.classes.log_in_link")}
    </a>,
    mayRegister() && (
      <a key="up" class="button" href="/register?next=/classes">
        {t("page.classes.register_link")}
      </a>
    ),
  ];
  return (
    <Page title={t("page.classes.classes_title")} width="text" actions={!guest && <NewClassButton />}>
      <LiveLessons />
      <HomeworkToDo />
      <Loaded from={list}>
        {({ classes }) =>
          classes.length === 0 ? (
            <div class="card">
              <Empty icon={Users} title={t("page.classes.no_class_yet_title")} actions={guest && signIn}>
                {t("page.classes.coach_makes_class_sets")}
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
                        ? t("page.classes.you_coach_pupils", { pupils })
                        : t("page.classes.with_names", { names: listed(coaches) })}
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
