import { LogIn } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useLocation } from "preact-iso/router";
import { me } from "../state/me";
import { Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { loginLink } from "./sign-in";

function LoginNeeded({ title }: { title: string }) {
  const logIn = (
    <a class="button primary" href={loginLink(useLocation().url)}>
      Log in
    </a>
  );
  return (
    <Page title={title} width="text">
      <div class="card">
        <Empty icon={LogIn} title="Log in to open this" actions={logIn}>
          It is for the members of a class. If you have no login, ask your coach for one, or for the link to
          join.
        </Empty>
      </div>
    </Page>
  );
}

/** A page of a class. Its link is passed on, so a guest is offered a login that comes back to it. */
export function forClassMembers<Props>(title: string, Inner: FunctionComponent<Props>) {
  return (props: Props & object) => (me().guest ? <LoginNeeded title={title} /> : <Inner {...props} />);
}
