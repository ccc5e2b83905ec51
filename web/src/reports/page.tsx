import { api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { anyQueued, ReportList } from "./list";

export function ReportsPage() {
  const reports = useLoad(() => unwrap(api.GET("/api/v1/reports")), anyQueued);
  return (
    <Page
      title="My reports"
      lead="Solutions that you questioned, and what a deeper search found."
      width="text"
    >
      <Loaded from={reports}>
        {({ reports }) => (
          <ReportList
            reports={reports}
            whenEmpty="If a verdict or a solution looks wrong, report it from the puzzle."
          />
        )}
      </Loaded>
    </Page>
  );
}
