import { api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { t } from "../words/words";
import { anyQueued, ReportList } from "./list";

export function ReportsPage() {
  const reports = useLoad(() => unwrap(api.GET("/api/v1/reports")), anyQueued);
  return (
    <Page
      title={t("page.reports.my_reports_title")}
      lead={t("page.reports.solutions_questioned_what_deeper_lead")}
      width="text"
    >
      <Loaded from={reports}>
        {({ reports }) => (
          <ReportList reports={reports} whenEmpty={t("page.reports.if_verdict_solution_looks")} />
        )}
      </Loaded>
    </Page>
  );
}
