import { slowRequests } from "../api/patience";
import "./waiting.css";

export function Waiting() {
  return (
    <div class="waiting" aria-live="polite">
      {slowRequests.value > 0 && (
        <p class="notice" data-tone="warn">
          Waiting for the server…
        </p>
      )}
    </div>
  );
}
