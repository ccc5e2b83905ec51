import { useEffect, useState } from "preact/hooks";
import { ApiError, api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { t } from "../words/words";

/** The key is as good as a password, so it must stay neither in the address nor in the history. */
function takeKey(): string {
  const key = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return key;
}

/** Gives false for a key that is no good. */
async function logIn(key: string): Promise<boolean> {
  try {
    await unwrap(api.POST("/api/v1/login/card", { body: { key } }));
  } catch (thrown) {
    if (thrown instanceof ApiError && thrown.code === "card_ended") return false;
    throw thrown;
  }
  // A real page load, so that nothing of the previous user's stays on show.
  location.replace("/");
  return true;
}

/** Where the QR code of a pupil's login card leads. */
export function CardPage() {
  const [key] = useState(takeKey);
  const login = useLoad(async () => key !== "" && logIn(key));
  // Another card scanned into this tab changes only what follows the #, which loads no page.
  useEffect(() => {
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  return (
    <Page title={t("page.account.card.title")} width="form">
      <Loaded from={login}>
        {(loggedIn) =>
          loggedIn ? (
            <p role="status">{t("page.account.card.logging_in")}</p>
          ) : (
            <>
              <p class="notice" data-tone="warn" role="alert">
                {key ? t("page.account.card.card_was_reset") : t("page.account.card.scan_the_card")}
              </p>
              <a class="button primary" href="/login">
                {t("page.account.card.log_in_button")}
              </a>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
