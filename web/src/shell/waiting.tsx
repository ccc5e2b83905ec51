import { unreachable } from "../api/client";
import { slowRequests } from "../api/patience";
import { resending } from "../api/resend";
import { held } from "../offline/device";
import "./waiting.css";
import { useLocation } from "preact-iso/router";
import { t } from "../words/words";

export function Waiting() {
  const needsServer = !useLocation().path.startsWith("/offline");
  const isCut = resending.value > 0 && unreachable.value;
  return (
    <div class="waiting" aria-live="polite">
      {needsServer && (isCut || slowRequests.value > 0) && (
        <p class="notice" data-tone="warn">
          {isCut ? t("page.shell.waiting.no_connection") : t("page.shell.waiting.waiting_for_the_server")}{" "}
          {held.value.pack && <a href="/offline">{t("page.shell.waiting.train_offline_link")}</a>}
        </p>
      )}
    </div>
  );
}
