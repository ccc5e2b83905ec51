import { NotFoundPage } from "../shell/not-found";
import { me } from "../state/me";
import { Page } from "../ui/page";
import { t } from "../words/words";

/** Where deleting an account, or a guest's history, ends. */
export function GoodbyePage() {
  if (!me().guest) return <NotFoundPage />;
  return (
    <Page
      title={t("page.account.goodbye.your_data_is_deleted_title")}
      lead={t("page.account.goodbye.thank_training_now_new_lead")}
      width="form"
    >
      <a class="button" href="/">
        {t("page.account.goodbye.home_button")}
      </a>
    </Page>
  );
}
