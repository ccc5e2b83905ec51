import { KeyRound, Printer, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form, TextArea, verbatim } from "../ui/form";
import { type ClassProps, inClass, ofMember, shownName } from "./calls";
import { namesIn } from "./typed";

type Login = Schema["PupilLogin"];

const mostNames = 60;

/** Slips to cut out. While it is on show, printing the page prints only this. */
function LoginSheet({ logins }: { logins: Login[] }) {
  return (
    <>
      <p class="notice" data-tone="warn">
        Print this or write it down now: a password is shown only once.
      </p>
      <ul class="login-sheet" aria-label="Logins">
        {logins.map((login) => (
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
      <button type="button" class="button primary" onClick={() => print()}>
        <Printer /> Print
      </button>
    </>
  );
}

function NewAccounts({ group, onChange }: ClassProps) {
  const [logins, setLogins] = useState<Login[]>();
  async function make(entries: Entries) {
    const names = namesIn(entries.text("names"));
    if (names.length === 0 || names.length > mostNames)
      throw new Error(`Give 1 to ${mostNames} names at a time, one to a line.`);
    const long = names.find((name) => [...name].length > 80);
    if (long) throw new Error(`“${long.slice(0, 30)}…” is too long for a name. Put one name on each line.`);
    const made = await unwrap(
      api.POST("/api/v1/classes/{class}/accounts", { params: inClass(group.id), body: { names } }),
    );
    setLogins(made.logins);
    onChange();
  }
  if (logins) return <LoginSheet logins={logins} />;
  return (
    <Form submit="Make the accounts" onSubmit={make}>
      <TextArea
        label="Names"
        name="names"
        rows={8}
        required
        hint="One to a line. Each gets a login of their first word and a number, and a password."
        {...verbatim}
      />
    </Form>
  );
}

export function AddPupilsButton(props: ClassProps) {
  return (
    <DialogButton title="Accounts for pupils" label="Add pupils" icon={UserPlus}>
      {() => <NewAccounts {...props} />}
    </DialogButton>
  );
}

interface ResetProps {
  classId: string;
  pupil: Schema["Person"];
}

function NewPassword({ classId, pupil }: ResetProps) {
  const [login, setLogin] = useState<Login>();
  const params = ofMember(classId, pupil.id);
  const reset = () =>
    unwrap(api.POST("/api/v1/classes/{class}/members/{member}/password", { params })).then(setLogin);
  if (login) return <LoginSheet logins={[login]} />;
  return (
    <Form submit="Reset the password" onSubmit={reset}>
      <p class="user-text">The old one stops working, and {shownName(pupil)} is logged out everywhere.</p>
    </Form>
  );
}

export function ResetPasswordButton(props: ResetProps) {
  return (
    <DialogButton title="New password" label="New password" icon={KeyRound}>
      {() => <NewPassword {...props} />}
    </DialogButton>
  );
}
