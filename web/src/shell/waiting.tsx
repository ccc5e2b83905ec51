import { slowRequests } from "../api/patience";
import "./waiting.css";
import { t } from "../words/words";

export function Waiting() {
  return (
    <div class="waiting" aria-live="polite">
      {slowRequests.value > 0 && (
        <p class="notice" data-tone="warn">
          {t("page.shell.waiting.waiting_for_the_server")}
        </p>
      )}
    </div>
  );
}
