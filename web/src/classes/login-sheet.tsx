import { signal } from "@preact/signals";
import { Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Dialog } from "../ui/dialog";
import { shownName } from "./calls";
import "./classes.css";

type Login = Schema["PupilLogin"];

// Passwords are told once. Kept outside any page, they outlast Back, and a form closed before its answer.
const onShow = signal<Login[]>([]);

export function showLogins(logins: Login[]): void {
  const earlier = onShow.value.filter(({ id }) => !logins.some((login) => login.id === id));
  onShow.value = [...earlier, ...logins];
}

/** To cut out. While they are on show, printing the page prints only these. */
function Slips() {
  return (
    <ul class="login-sheet" aria-label="Logins">
      {onShow.value.map((login) => (
        <li key={login.id}>
          <strong class="user-text">{shownName(login)}</strong>
          <dl>
            <dt>Go to</dt>
            <dd>{location.host}/classes</dd>
            <dt>Name</dt>
            <dd>{login.name}</dd>
            <dt>Password</dt>
            <dd>{login.password}</dd>
          </dl>
          <p class="small">Your coach sees your homework and your rating.</p>
        </li>
      ))}
    </ul>
  );
}

function Sheet() {
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);
  return (
    <Dialog
      title="Logins for pupils"
      onDismiss={() => setDismissed(true)}
      onClosed={() => {
        onShow.value = [];
      }}
      content={(close) => (
        <>
          <p class="notice" data-tone={dismissed ? "bad" : "warn"} role="alert">
            {dismissed
              ? "These passwords cannot be shown again. Once you have a copy, press “I have them”."
              : "Print this or write it down now: a password is shown only once."}
          </p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => print()}>
              <Printer /> Print
            </button>
            <button type="button" class="button" onClick={close}>
              I have them
            </button>
          </div>
          <Slips />
        </>
      )}
    />
  );
}

/** Over whatever page is open, from `showLogins` until the coach has a copy. */
export function LoginSheet() {
  return onShow.value.length > 0 ? <Sheet /> : null;
}
