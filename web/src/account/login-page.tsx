import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { me, refreshMe } from "../state/me";
import { type Entries, Field, Form, Toggle, verbatim } from "../ui/form";
import { Page } from "../ui/page";
import { linkTo, rich, t } from "../words/words";
import { askForAccount } from "./sign-in";

export const credentials = (entries: Entries) => ({
  name: entries.text("name").trim(),
  password: entries.text("password"),
});

/** Goes on to the page that asked for a login, if it is one of this site's. */
function goOn(): void {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  // A real page load, so that nothing of the previous user's stays on show.
  location.replace(/^\/(?![/\\])[!-~]*$/.test(next) ? next : "/profile");
}

export const newPassword = {
  type: "password",
  autocomplete: "new-password",
  minLength: 8,
  required: true,
  hint: t("page.account.login.new_password_hint"),
} as const;

export const currentPassword = {
  name: "password",
  type: "password",
  autocomplete: "current-password",
  required: true,
} as const;

const nameField = {
  label: t("page.account.login.name_field_label"),
  name: "name",
  autocomplete: "username",
  required: true,
  ...verbatim,
};

export function NewAccountFields() {
  return (
    <>
      <Field {...nameField} maxLength={30} hint={t("page.account.login.2_30_letters_one_hint")} />
      <Field label={t("page.account.login.password_label")} name="password" {...newPassword} />
    </>
  );
}

export function LoginPage() {
  // The guest may have played since the user was loaded.
  useEffect(refreshMe, []);
  const { guest_history: hasHistory } = me();
  const [keep, setKeep] = useState(true);
  const logIn = (entries: Entries) =>
    unwrap(
      api.POST("/api/v1/login", { body: { ...credentials(entries), keep_history: hasHistory && keep } }),
    ).then(goOn);
  return (
    <Page title={t("page.account.login.log_in_title")} width="form">
      <div class="card">
        <Form submit={t("page.account.login.log_in_button")} onSubmit={logIn}>
          <Field {...nameField} />
          <Field label={t("page.account.login.password_label")} {...currentPassword} />
          {hasHistory && (
            <div class="stack tight">
              <Toggle
                label={t("page.account.login.keep_what_i_did_label")}
                checked={keep}
                onChange={setKeep}
              />
              <p class="muted small">
                {keep
                  ? t("page.account.login.attempts_decks_reviews_join")
                  : t("page.account.login.attempts_decks_reviews_guest")}
              </p>
            </div>
          )}
        </Form>
      </div>
      <p class="muted">
        {me().registration_open && (
          <>
            {rich("page.account.login.new_here_register", {
              link: linkTo(`/register${location.search}`),
            })}{" "}
          </>
        )}
        {t("page.account.login.if_forgotten_password_whoever")}
      </p>
    </Page>
  );
}

export function RegisterPage() {
  const open = me().registration_open;
  const register = (entries: Entries) =>
    unwrap(api.POST("/api/v1/register", { body: credentials(entries) })).then(goOn);
  return (
    <Page
      title={t("page.account.login.register_title")}
      lead={open && t("page.account.login.rating_history_decks_come_lead")}
      width="form"
    >
      <div class="card">
        {open ? (
          <Form submit={t("page.account.login.register_button")} onSubmit={register}>
            <NewAccountFields />
          </Form>
        ) : (
          <p>
            {askForAccount} {rich("page.account.login.until_then_train_guest", { link: linkTo("/blitz") })}
          </p>
        )}
      </div>
      <p class="muted">
        {rich("page.account.login.already_registered_log_in", { link: linkTo(`/login${location.search}`) })}
      </p>
    </Page>
  );
}
