import { Page } from "../ui/page";
import { t } from "../words/words";

export function NotFoundPage() {
  return (
    <Page
      title={t("page.shell.not_found.no_such_page_title")}
      lead={t("page.shell.not_found.link_may_mistyped_out_lead")}
      width="form"
    >
      <a class="button primary" href="/blitz">
        {t("page.shell.not_found.solve_a_puzzle_button")}
      </a>
    </Page>
  );
}
