import { credentials, NewAccountFields } from "../account/login-page";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { type Entries, Form } from "../ui/form";
import { Page } from "../ui/page";

/** Where the link in the server's log leads. */
export function SetupPage() {
  const { name, guest } = me();
  async function accept(entries: Entries) {
    const body = { token: location.hash.slice(1), ...(guest && credentials(entries)) };
    await unwrap(api.POST("/api/v1/setup", { body }));
    location.replace("/site");
  }
  return (
    <Page
      title="Set up this site"
      lead="The first administrator decides who may register, and what is in the library."
      width="form"
    >
      <div class="card">
        <Form submit="Become the administrator" onSubmit={accept}>
          {guest ? <NewAccountFields /> : <p>You are logged in as {name}, and that account will be used.</p>}
        </Form>
      </div>
      {guest && (
        <p class="muted">
          Already registered? <a href="/login">Log in</a>, then open the link again.
        </p>
      )}
    </Page>
  );
}
