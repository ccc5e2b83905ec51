import { KeyRound, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap, wasRefused } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form, TextArea, verbatim } from "../ui/form";
import { listed } from "../ui/format";
import { Alternative } from "../ui/losses";
import { sentences, t } from "../words/words";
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
    if (logins.length === 0) throw new Error(t("page.classes.logins.no_pupils_account_waiting_error"));
    close();
    showLogins(logins, group.language);
  }
  return (
    <Form submit={t("page.classes.logins.make_new_passwords_button")} onSubmit={reissue}>
      <p class="user-text">
        {sentences(
          names.length > 0
            ? t("page.classes.logins.new_passwords_for", { names: listed(names) })
            : t("page.classes.logins.new_passwords"),
          names.length > mostNames && t("page.classes.logins.sheet_limit", { most: mostNames }),
        )}
      </p>
    </Form>
  );
}

/** For a sheet that was lost, or never came. */
export function NewSheetOffer(props: ClassProps) {
  const waiting = yetToLogIn(props.group).length;
  return waiting === 0 ? null : (
    <div class="row spread">
      <p class="muted small">{t("page.classes.logins.unused_passwords", { pupils: waiting })}</p>
      <DialogButton
        title={t("page.classes.logins.new_sheet_passwords_title")}
        label={t("page.classes.logins.lost_the_sheet_button")}
        icon={KeyRound}
      >
        {(close) => <NewSheet {...props} close={close} />}
      </DialogButton>
    </div>
  );
}

function checkedNames(text: string): string[] {
  const names = namesIn(text);
  if (names.length === 0 || names.length > mostNames)
    throw new Error(t("page.classes.logins.give_1_most_names_error", { most_names: mostNames }));
  const long = names.find((name) => [...name].length > 80);
  if (long)
    throw new Error(t("page.classes.logins.name_too_long_error", { start: [...long].slice(0, 30).join("") }));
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
      showLogins(logins, group.language);
    } catch (thrown) {
      if (!wasRefused(thrown)) setUnanswered(true);
      throw thrown;
    } finally {
      onChange();
    }
  }
  return (
    <>
      <Form submit={t("page.classes.logins.make_the_accounts_button")} onSubmit={make}>
        <TextArea
          label={t("page.classes.logins.names_label")}
          name="names"
          rows={8}
          required
          hint={t("page.classes.logins.one_line_each_gets_hint")}
          {...verbatim}
        />
      </Form>
      {unanswered && (
        <Alternative>
          <strong>{t("page.classes.logins.accounts_may_been_made")}</strong>
          <NewSheet {...props} />
        </Alternative>
      )}
    </>
  );
}

export function AddPupilsButton(props: ClassProps) {
  return (
    <DialogButton
      title={t("page.classes.logins.accounts_for_pupils_title")}
      label={t("page.classes.logins.add_pupils_button")}
      icon={UserPlus}
    >
      {(close) => <NewAccounts {...props} close={close} />}
    </DialogButton>
  );
}

export function ResetPasswordButton({ classId, pupil }: { classId: string; pupil: Schema["Person"] }) {
  async function reset(close: () => void) {
    // First, as the password is told only once, and no later failure may lose it.
    const { language } = await unwrap(api.GET("/api/v1/classes/{class}", { params: inClass(classId) }));
    const params = ofMember(classId, pupil.id);
    const login = await unwrap(api.POST("/api/v1/classes/{class}/members/{member}/password", { params }));
    close();
    showLogins([login], language);
  }
  return (
    <DialogButton
      title={t("page.classes.logins.new_password_title")}
      label={t("page.classes.logins.new_password_button")}
      icon={KeyRound}
    >
      {(close) => (
        <Form submit={t("page.classes.logins.reset_the_password_button")} onSubmit={() => reset(close)}>
          <p class="user-text">{t("page.classes.logins.old_password_qr_code", { name: shownName(pupil) })}</p>
        </Form>
      )}
    </DialogButton>
  );
}
