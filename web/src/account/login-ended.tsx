import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { loginEnded } from "../state/login";
import { refreshMe } from "../state/me";
import { useAction } from "../ui/action";
import { Notice } from "../ui/parts";
import { loginLink } from "./sign-in";
import "./login-ended.css";
import { rich, t } from "../words/words";

function Choices({ url }: { url: string }) {
  const { run, error } = useAction();
  useEffect(() => {
    // An open dialog would keep the notice out of reach.
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    // The user may log in again in another tab.
    addEventListener("focus", refreshMe);
    return () => removeEventListener("focus", refreshMe);
  }, []);
  const goOnAsGuest = () =>
    unwrap(api.POST("/api/v1/logout", { body: { only_if_ended: true } })).then(() => location.reload());
  return (
    <div class="login-ended notice row spread" data-tone="warn" role="alert">
      <p>{rich("page.account.login_ended.login_ended_password_may")}</p>
      <div class="row">
        {/* With a target it is a real page load, which forgets who was logged in. */}
        <a class="button primary" href={loginLink(url)} target="_top">
          {t("page.account.login_ended.log_in_again_button")}
        </a>
        <button type="button" class="button" onClick={() => run(goOnAsGuest)}>
          {t("page.account.login_ended.go_guest_button")}
        </button>
      </div>
      <Notice error={error} />
    </div>
  );
}

export function LoginEnded() {
  const { url, path } = useLocation();
  return loginEnded.value && path !== "/login" && path !== "/register" ? <Choices url={url} /> : null;
}
