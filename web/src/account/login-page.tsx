import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { me, refreshMe } from "../state/me";
import { type Entries, Field, Form, Toggle, verbatim } from "../ui/form";
import { Page } from "../ui/page";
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
  hint: "At least 8 characters.",
} as const;

export const currentPassword = {
  name: "password",
  type: "password",
  autocomplete: "current-password",
  required: true,
} as const;

const nameField = { label: "Name", name: "name", autocomplete: "username", required: true, ...verbatim };

export function NewAccountFields() {
  return (
    <>
      <Field {...nameField} maxLength={30} hint="2 to 30 of the letters A to Z, digits, _ or -." />
      <Field label="Password" name="password" {...newPassword} />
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
    <Page title="Log in" width="form">
      <div class="card">
        <Form submit="Log in" onSubmit={logIn}>
          <Field {...nameField} />
          <Field label="Password" {...currentPassword} />
          {hasHistory && (
            <div class="stack tight">
              <Toggle label="Keep what I did as a guest" checked={keep} onChange={setKeep} />
              <p class="muted small">
                {keep
                  ? "Your attempts, decks and reviews here join your account. If it has a rating, that stays."
                  : "Your attempts, decks and reviews as a guest will be lost."}
              </p>
            </div>
          )}
        </Form>
      </div>
      <p class="muted">
        {me().registration_open && (
          <>
            New here? <a href={`/register${location.search}`}>Register</a>.{" "}
          </>
        )}
        If you have forgotten your password, whoever runs this site can reset it.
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
      title="Register"
      lead={open && "Your rating, history and decks come with you. No email needed."}
      width="form"
    >
      <div class="card">
        {open ? (
          <Form submit="Register" onSubmit={register}>
            <NewAccountFields />
          </Form>
        ) : (
          <p>
            {askForAccount} Until then you can <a href="/blitz">train as a guest</a>.
          </p>
        )}
      </div>
      <p class="muted">
        Already registered? <a href={`/login${location.search}`}>Log in</a>.
      </p>
    </Page>
  );
}
