import { Archive, RefreshCw, ShieldCheck } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form, TextArea } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { anyQueued, ReportList } from "./list";

const decisions = [
  {
    action: "recheck",
    label: "Search again",
    icon: RefreshCw,
    effect: "The engine searches once more, and decides.",
  },
  {
    action: "uphold",
    label: "Uphold",
    icon: ShieldCheck,
    effect: "The puzzle stands. If it was retired, it comes back.",
  },
  { action: "retire", label: "Retire", icon: Archive, effect: "The puzzle is given to nobody from now on." },
] as const;

function Decisions({ report, onDecided }: { report: Schema["Report"]; onDecided: () => void }) {
  const params = { path: { report: String(report.id) } };
  const decide = (body: Schema["Review"]) =>
    unwrap(api.POST("/api/v1/admin/reports/{report}", { params, body })).then(onDecided);
  return (
    <div class="row">
      {decisions.map(({ action, label, icon, effect }) => (
        <DialogButton key={action} title={`${label}: ${report.puzzle}`} label={label} icon={icon}>
          {(close) => (
            <Form
              submit={label}
              onSubmit={(entries) => decide({ action, reason: entries.optional("reason") }).then(close)}
            >
              <p>{effect}</p>
              {action !== "recheck" && (
                <TextArea label="Reason" name="reason" hint="Shown to the reporter." rows={3} />
              )}
            </Form>
          )}
        </DialogButton>
      ))}
    </div>
  );
}

export function AdminPage() {
  const all = useLoad(() => unwrap(api.GET("/api/v1/admin/reports")), anyQueued);
  return (
    <Page title="Review reports" lead="The engine decides each report. You can overrule it." width="text">
      <Loaded from={all}>
        {({ reports }) => (
          <ReportList
            reports={reports}
            whenEmpty="Nobody has questioned a solution."
            actions={(report) => <Decisions report={report} onDecided={all.reload} />}
          />
        )}
      </Loaded>
    </Page>
  );
}
