import { LogIn } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useLocation } from "preact-iso/router";
import { me } from "../state/me";
import { Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { t } from "../words/words";
import { loginLink } from "./sign-in";

function LoginNeeded({ title }: { title: string }) {
  const logIn = (
    <a class="button primary" href={loginLink(useLocation().url)}>
      {t("page.account.members_only.log_in_button")}
    </a>
  );
  return (
    <Page title={title} width="text">
      <div class="card">
        <Empty icon={LogIn} title={t("page.account.members_only.log_open_title")} actions={logIn}>
          {t("page.account.members_only.members_class_if_no")}
        </Empty>
      </div>
    </Page>
  );
}

/** A page of a class. Its link is passed on, so a guest is offered a login that comes back to it. */
export function forClassMembers<Props>(title: string, Inner: FunctionComponent<Props>) {
  return (props: Props & object) => (me().guest ? <LoginNeeded title={title} /> : <Inner {...props} />);
}
