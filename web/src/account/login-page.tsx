import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { type Entries, Field, Form, verbatim } from "../ui/form";
import { Page } from "../ui/page";

/** Sends the name and password, then goes on to the page that asked for them. */
function useEnter(path: "/api/v1/login" | "/api/v1/register") {
  const { query } = useLocation();
  return async (entries: Entries) => {
    const body = { name: entries.text("name").trim(), password: entries.text("password") };
    await unwrap(api.POST(path, { body }));
    // A real page load, so that nothing of the previous user's stays on show.
    location.replace(/^\/[a-z]+$/.test(query.next ?? "") ? `${query.next}` : "/profile");
  };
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

export function LoginPage() {
  return (
    <Page title="Log in" lead="Welcome back." width="form">
      <div class="card">
        <Form submit="Log in" onSubmit={useEnter("/api/v1/login")}>
          <Field {...nameField} />
          <Field label="Password" {...currentPassword} />
        </Form>
      </div>
      <p class="muted">
        New here? <a href={`/register${location.search}`}>Register</a>. If you have forgotten your password,
        whoever runs this site can reset it.
      </p>
    </Page>
  );
}

export function RegisterPage() {
  return (
    <Page title="Register" lead="Your rating, history and decks come with you. No email needed." width="form">
      <div class="card">
        <Form submit="Register" onSubmit={useEnter("/api/v1/register")}>
          <Field {...nameField} maxLength={30} hint="2 to 30 letters, digits, _ or -." />
          <Field label="Password" name="password" {...newPassword} />
        </Form>
      </div>
      <p class="muted">
        Already registered? <a href={`/login${location.search}`}>Log in</a>.
      </p>
    </Page>
  );
}
