import { me } from "../state/me";
import { t } from "../words/words";

export const mayRegister = (): boolean => me().guest && me().registration_open;

export const loginLink = (next: string): string => `/login?${new URLSearchParams({ next })}`;

/** A guest's ways to an account, both of which lead back to the page `next`. */
export function SignInButtons({ next }: { next: string }) {
  const query = new URLSearchParams({ next });
  return (
    <>
      {mayRegister() && (
        <a class="button primary" href={`/register?${query}`}>
          {t("page.account.sign_in.register_button")}
        </a>
      )}
      <a class={mayRegister() ? "button" : "button primary"} href={loginLink(next)}>
        {t("page.account.sign_in.log_in_button")}
      </a>
    </>
  );
}

export const askForAccount = t("page.account.sign_in.registration_closed_coach_whoever");
