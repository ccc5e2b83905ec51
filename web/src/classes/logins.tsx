import { KeyRound, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap, wasRefused } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form, TextArea, verbatim } from "../ui/form";
import { count, listed } from "../ui/format";
import { Alternative } from "../ui/losses";
import { type ClassProps, inClass, ofMember, shownName } from "./calls";
import { showLogins } from "./login-sheet";
import { namesIn } from "./typed";

const mostNames = 60;

interface FormProps extends ClassProps {
  close: () => void;
}

const yetToLogIn = ({ members }: Schema["Class"]) =>
  members.filter((member) => member.role === "pupil" && member.made_here && member.password_unused);

function NewSheet({ group, onChange, close }: FormProps) {
  const names = yetToLogIn(group).map(shownName);
  async function reissue() {
    const params = inClass(group.id);
    const { logins } = await unwrap(api.POST("/api/v1/classes/{class}/passwords", { params }));
    onChange();
    if (logins.length === 0) throw new Error("No pupil’s account is waiting for its first login.");
    close();
    showLogins(logins);
  }
  return (
    <Form submit="Make new passwords" onSubmit={reissue}>
      <p class="user-text">
        Every pupil who has not used their password gets a new one, and their old slip stops working
        {names.length > 0 ? `: ${listed(names)}.` : "."}
        {names.length > mostNames && ` A sheet has the first ${mostNames}.`}
      </p>
    </Form>
  );
}

/** For a sheet that was lost, or never came. */
export function NewSheetOffer(props: ClassProps) {
  const waiting = yetToLogIn(props.group).length;
  return waiting === 0 ? null : (
    <div class="row spread">
      <p class="muted small">{count(waiting, "pupil has", "pupils have")} not used their password yet.</p>
      <DialogButton title="A new sheet of passwords" label="Lost the sheet?" icon={KeyRound}>
        {(close) => <NewSheet {...props} close={close} />}
      </DialogButton>
    </div>
  );
}

function checkedNames(text: string): string[] {
  const names = namesIn(text);
  if (names.length === 0 || names.length > mostNames)
    throw new Error(`Give 1 to ${mostNames} names at a time, one to a line.`);
  const long = names.find((name) => [...name].length > 80);
  if (long) throw new Error(`“${long.slice(0, 30)}…” is too long for a name. Put one name on each line.`);
  return names;
}

function NewAccounts(props: FormProps) {
  const { group, onChange, close } = props;
  const [unanswered, setUnanswered] = useState(false);
  async function make(entries: Entries) {
    const order = { params: inClass(group.id), body: { names: checkedNames(entries.text("names")) } };
    try {
      const { logins } = await unwrap(api.POST("/api/v1/classes/{class}/accounts", order));
      close();
      showLogins(logins);
    } catch (thrown) {
      if (!wasRefused(thrown)) setUnanswered(true);
      throw thrown;
    } finally {
      onChange();
    }
  }
  return (
    <>
      <Form submit="Make the accounts" onSubmit={make}>
        <TextArea
          label="Names"
          name="names"
          rows={8}
          required
          hint="One to a line. Each gets a login of their given name and a number, and a password."
          {...verbatim}
        />
      </Form>
      {unanswered && (
        <Alternative>
          <strong>The accounts may have been made all the same.</strong>
          <NewSheet {...props} />
        </Alternative>
      )}
    </>
  );
}

export function AddPupilsButton(props: ClassProps) {
  return (
    <DialogButton title="Accounts for pupils" label="Add pupils" icon={UserPlus}>
      {(close) => <NewAccounts {...props} close={close} />}
    </DialogButton>
  );
}

export function ResetPasswordButton({ classId, pupil }: { classId: string; pupil: Schema["Person"] }) {
  async function reset(close: () => void) {
    const params = ofMember(classId, pupil.id);
    const login = await unwrap(api.POST("/api/v1/classes/{class}/members/{member}/password", { params }));
    close();
    showLogins([login]);
  }
  return (
    <DialogButton title="New password" label="New password" icon={KeyRound}>
      {(close) => (
        <Form submit="Reset the password" onSubmit={() => reset(close)}>
          <p class="user-text">The old one stops working, and {shownName(pupil)} is logged out everywhere.</p>
        </Form>
      )}
    </DialogButton>
  );
}
