import { credentials, NewAccountFields } from "../account/login-page";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { type Entries, Form } from "../ui/form";
import { Page } from "../ui/page";
import { linkTo, rich, t } from "../words/words";

/** Where the link in the server's log leads. */
export function SetupPage() {
  const { name, guest } = me();
  async function accept(entries: Entries) {
    const body = { token: location.hash.slice(1), ...(guest && credentials(entries)) };
    await unwrap(api.POST("/api/v1/setup", { body }));
    location.replace("/site");
  }
  return (
    <Page
      title={t("page.site.setup.set_up_this_site_title")}
      lead={t("page.site.setup.first_administrator_decides_who_lead")}
      width="form"
    >
      <div class="card">
        <Form submit={t("page.site.setup.become_the_administrator_button")} onSubmit={accept}>
          {guest ? <NewAccountFields /> : <p>{t("page.site.setup.logged_name_account_used", { name })}</p>}
        </Form>
      </div>
      {guest && (
        <p class="muted">{rich("page.site.setup.already_registered_log_then", { link: linkTo("/login") })}</p>
      )}
    </Page>
  );
}
