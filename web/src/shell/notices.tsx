import { X } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { me, refreshMe, setMe } from "../state/me";
import { IconButton } from "../ui/parts";
import "./notices.css";
import { WithMoves } from "../chess/spoken";
import { t } from "../words/words";

const shownAtOnce = 2;

/** If the server does not hear of it, the notice comes back. */
function dismiss({ id }: Schema["Notice"]): void {
  setMe({ ...me(), notices: me().notices.filter((notice) => notice.id !== id) });
  const params = { path: { notice: String(id) } };
  unwrap(api.DELETE("/api/v1/me/notices/{notice}", { params })).then(refreshMe, () => {});
}

/** What became of the user's appeals and reports. */
export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {me()
        .notices.slice(0, shownAtOnce)
        .map((notice) => (
          <div key={notice.id} class="notice" data-tone={notice.attempt ? "good" : undefined}>
            <p class="user-text">
              <WithMoves text={notice.text} />{" "}
              {(notice.attempt || notice.report) && (
                <a
                  href={notice.attempt ? `/attempt/${notice.attempt}` : "/reports"}
                  onClick={() => dismiss(notice)}
                >
                  {notice.attempt
                    ? t("page.shell.notices.see_the_attempt_link")
                    : t("page.shell.notices.see_the_report_link")}
                </a>
              )}
            </p>
            <IconButton
              icon={X}
              label={t("page.shell.notices.dismiss_button")}
              onClick={() => dismiss(notice)}
            />
          </div>
        ))}
    </div>
  );
}
