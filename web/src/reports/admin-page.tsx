import { Archive, ArchiveRestore, Hash, RefreshCw, ShieldCheck } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { Field, Form, TextArea, verbatim } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { t } from "../words/words";
import { anyQueued, ReportList } from "./list";
import { StandingCard } from "./standing";

const decisions = {
  recheck: {
    label: t("page.reports.admin.decisions_recheck_label"),
    icon: RefreshCw,
    effect: t("page.reports.admin.decisions_recheck_effect"),
  },
  uphold: {
    label: t("page.reports.admin.decisions_uphold_label"),
    icon: ShieldCheck,
    effect: t("page.reports.admin.decisions_uphold_effect"),
  },
  retire: {
    label: t("page.reports.admin.decisions_retire_label"),
    icon: Archive,
    effect: t("page.reports.admin.decisions_retire_effect"),
  },
  restore: {
    label: t("page.reports.admin.decisions_restore_label"),
    icon: ArchiveRestore,
    effect: t("page.reports.admin.decisions_restore_effect"),
  },
};

interface DecisionProps {
  action: keyof typeof decisions;
  puzzle: string;
  decide: (reason: string | undefined) => Promise<unknown>;
}

function Decision({ action, puzzle, decide }: DecisionProps) {
  const { label, icon, effect } = decisions[action];
  return (
    <DialogButton title={`${label}: ${puzzle}`} label={label} icon={icon}>
      {(close) => (
        <Form submit={label} onSubmit={(entries) => decide(entries.optional("reason")).then(close)}>
          <p>{effect}</p>
          {action !== "recheck" && (
            <TextArea
              label={t("page.reports.admin.reason_label")}
              name="reason"
              hint={t("page.reports.admin.shown_those_who_reported_hint")}
              rows={3}
            />
          )}
        </Form>
      )}
    </DialogButton>
  );
}

function Decisions({ report, onDecided }: { report: Schema["Report"]; onDecided: () => void }) {
  const params = { path: { report: String(report.id) } };
  const live = report.status === "queued" ? (["uphold", "retire"] as const) : (["retire"] as const);
  const actions = ["recheck", ...(report.now.retired ? (["restore"] as const) : live)] as const;
  return (
    <div class="row">
      {actions.map((action) => (
        <Decision
          key={action}
          action={action}
          puzzle={report.puzzle}
          decide={(reason) => {
            // To uphold a report restores its puzzle.
            const body = { action: action === "restore" ? "uphold" : action, reason } as const;
            return unwrap(api.POST("/api/v1/admin/reports/{report}", { params, body })).then(onDecided);
          }}
        />
      ))}
    </div>
  );
}

function AnyPuzzle({ id }: { id: string }) {
  const route = "/api/v1/admin/puzzles/{id}";
  const params = { path: { id } };
  const standing = useLoad(() => unwrap(api.GET(route, { params })));
  const action = standing.data?.retired ? "restore" : "retire";
  const decide = (reason?: string) =>
    unwrap(api.POST(route, { params, body: { action, reason } })).then(standing.reload);
  return (
    <Loaded from={standing}>
      {(now) => (
        <StandingCard now={now}>
          <div class="row">
            <Decision key={action} action={action} puzzle={now.id} decide={decide} />
            <a class="button quiet" href="/admin">
              {t("page.reports.admin.all_reports_button")}
            </a>
          </div>
        </StandingCard>
      )}
    </Loaded>
  );
}

function AllReports() {
  const all = useLoad(() => unwrap(api.GET("/api/v1/admin/reports")), anyQueued);
  return (
    <Loaded from={all}>
      {({ reports }) => (
        <ReportList
          reports={reports}
          whenEmpty={t("page.reports.admin.nobody_questioned_solution")}
          actions={(report) => <Decisions report={report} onDecided={all.reload} />}
        />
      )}
    </Loaded>
  );
}

function FindPuzzle() {
  const { route } = useLocation();
  function find(typed: string) {
    const puzzle = typed.trim().replace(/^.*\/puzzle\/|[/?#].*$/g, "");
    route(`/admin?${new URLSearchParams({ puzzle })}`);
  }
  return (
    <DialogButton
      title={t("page.reports.admin.find_a_puzzle_title")}
      label={t("page.reports.admin.any_puzzle_button")}
      icon={Hash}
    >
      {(close) => (
        <Form
          submit={t("page.reports.admin.find_button")}
          onSubmit={(entries) => {
            close();
            find(entries.text("id"));
          }}
        >
          <Field
            label={t("page.reports.admin.puzzle_id_or_link_label")}
            name="id"
            hint={t("page.reports.admin.retire_restore_reported_not_hint")}
            required
            {...verbatim}
          />
        </Form>
      )}
    </DialogButton>
  );
}

const leads = {
  ready: t("page.reports.admin.leads_ready"),
  failing: t("page.reports.admin.leads_failing"),
  absent: t("page.reports.admin.leads_absent"),
};

export function AdminPage() {
  const { puzzle } = useLocation().query;
  const engine = useLoad(() => unwrap(api.GET("/api/v1/status"))).data?.engine_state ?? "ready";
  return (
    <Page
      title={t("page.reports.admin.review_reports_title")}
      lead={leads[engine]}
      width="text"
      actions={me().admin && <FindPuzzle />}
    >
      {puzzle ? <AnyPuzzle id={puzzle} /> : <AllReports />}
    </Page>
  );
}
