import { me } from "../state/me";

export const mayRegister = (): boolean => me().guest && me().registration_open;

export const loginLink = (next: string): string => `/login?${new URLSearchParams({ next })}`;

/** A guest's ways to an account, both of which lead back to the page `next`. */
export function SignInButtons({ next }: { next: string }) {
  const query = new URLSearchParams({ next });
  return (
    <>
      {mayRegister() && (
        <a class="button primary" href={`/register?${query}`}>
          Register
        </a>
      )}
      <a class={mayRegister() ? "button" : "button primary"} href={loginLink(next)}>
        Log in
      </a>
    </>
  );
}

export const askForAccount =
  "Registration is closed. Your coach, or whoever runs this site, can make you an account.";
