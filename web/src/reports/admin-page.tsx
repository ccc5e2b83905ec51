import { Archive, ArchiveRestore, Hash, RefreshCw, ShieldCheck } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { Field, Form, TextArea, verbatim } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { anyQueued, ReportList } from "./list";
import { StandingCard } from "./standing";

const decisions = {
  recheck: {
    label: "Search again",
    icon: RefreshCw,
    effect:
      "The engine searches once more, and decides. A retired puzzle stays retired until you restore it.",
  },
  uphold: {
    label: "Uphold",
    icon: ShieldCheck,
    effect: "The puzzle stands as it is now. If it was repaired, the reporter is told that.",
  },
  retire: { label: "Retire", icon: Archive, effect: "The puzzle is given to nobody from now on." },
  restore: {
    label: "Restore",
    icon: ArchiveRestore,
    effect: "The puzzle is given out again, with its present solution.",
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
            <TextArea label="Reason" name="reason" hint="Shown to those who reported or open it." rows={3} />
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
              All reports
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
          whenEmpty="Nobody has questioned a solution."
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
    <DialogButton title="Find a puzzle" label="Any puzzle" icon={Hash}>
      {(close) => (
        <Form
          submit="Find"
          onSubmit={(entries) => {
            close();
            find(entries.text("id"));
          }}
        >
          <Field
            label="Puzzle id or link"
            name="id"
            hint="To retire or restore it, reported or not."
            required
            {...verbatim}
          />
        </Form>
      )}
    </DialogButton>
  );
}

const leads = {
  ready: "The engine decides each report. You can overrule it.",
  failing: "The engine has stopped answering, and is being replaced. Reports wait for it, or for you.",
  absent: "This site has no engine, so each report waits for you.",
};

export function AdminPage() {
  const { puzzle } = useLocation().query;
  const engine = useLoad(() => unwrap(api.GET("/api/v1/status"))).data?.engine_state ?? "ready";
  return (
    <Page title="Review reports" lead={leads[engine]} width="text" actions={me().admin && <FindPuzzle />}>
      {puzzle ? <AnyPuzzle id={puzzle} /> : <AllReports />}
    </Page>
  );
}
