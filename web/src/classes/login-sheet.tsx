import { signal } from "@preact/signals";
import { Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Dialog } from "../ui/dialog";
import { type Login, LoginCards } from "./login-card";
import "./classes.css";
import { t } from "../words/words";

// Passwords are told once. Kept outside any page, they outlast Back, and a form closed before its answer.
const onShow = signal<Login[]>([]);

export function showLogins(logins: Schema["PupilLogin"][], language: string): void {
  const earlier = onShow.value.filter(({ id }) => !logins.some((login) => login.id === id));
  onShow.value = [...earlier, ...logins.map((login) => ({ ...login, language }))];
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
      title={t("page.classes.login_sheet.logins_for_pupils_title")}
      onDismiss={() => setDismissed(true)}
      onClosed={() => {
        onShow.value = [];
      }}
      content={(close) => (
        <>
          <p class="notice" data-tone={dismissed ? "bad" : "warn"} role="alert">
            {dismissed
              ? t("page.classes.login_sheet.these_passwords_cannot_shown")
              : t("page.classes.login_sheet.print_write_down_now")}
          </p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => print()}>
              <Printer /> {t("page.classes.login_sheet.print_button")}
            </button>
            <button type="button" class="button" onClick={close}>
              {t("page.classes.login_sheet.i_have_them_button")}
            </button>
          </div>
          <LoginCards key={onShow.value} logins={onShow.value} />
        </>
      )}
    />
  );
}

/** Over whatever page is open, from `showLogins` until the coach has a copy. */
export function LoginSheet() {
  return onShow.value.length > 0 ? <Sheet /> : null;
}
