import { Inbox } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { useMode } from "../modes/mode";
import { fromNow } from "../ui/format";
import { Badge, Empty } from "../ui/parts";
import { Facts, StandingCard } from "./standing";

export const decisionNames = {
  upheld: "The solution was upheld",
  repaired: "The puzzle was repaired",
  retired: "The puzzle was retired",
};

export const anyQueued = ({ reports }: Schema["Reports"]): boolean =>
  reports.some(({ status }) => status === "queued");

function History({ report: { history, status, reason } }: { report: Schema["Report"] }) {
  return (
    <ol class="report-history small" aria-label="History of this report">
      {history.map((event, place) => (
        <li key={place} class="user-text">
          <strong>{decisionNames[event.status]}</strong> <span class="muted">{fromNow(event.at)}.</span>{" "}
          {event.reason}
        </li>
      ))}
      {history.length === 0 && reason && (
        <li class="user-text">
          {status !== "queued" && <strong>{decisionNames[status]}.</strong>} {reason}
        </li>
      )}
    </ol>
  );
}

function Report({ report, children }: { report: Schema["Report"]; children: ComponentChildren }) {
  const { now, score, next_best_score: nextBest, program, seconds } = report;
  const mode = useMode(report.mode);
  const facts = {
    Claim: report.solution,
    Score: [score, nextBest && `next best ${nextBest}`].filter(Boolean).join(", "),
    Program: [program, seconds && `for ${seconds} s`].filter(Boolean).join(", "),
    Comment: report.comment,
  };
  return (
    <StandingCard now={now}>
      <div class="stack tight report-own">
        <div class="row spread">
          <h3>This report</h3>
          {report.status === "queued" && <Badge tone="warn">Being checked</Badge>}
        </div>
        <p class="muted small">
          From {report.reporter ?? "a guest"}, {fromNow(report.at)} · {mode.name}
          {report.revision < now.revision && " · about the solution before its repair"}
        </p>
        <Facts facts={facts} />
        <History report={report} />
      </div>
      {children}
    </StandingCard>
  );
}

interface Props {
  reports: Schema["Report"][];
  whenEmpty: string;
  actions?: (report: Schema["Report"]) => ComponentChildren;
}

export function ReportList({ reports, whenEmpty, actions }: Props) {
  if (reports.length === 0)
    return (
      <div class="card">
        <Empty icon={Inbox} title="No reports">
          {whenEmpty}
        </Empty>
      </div>
    );
  return (
    <>
      {reports.map((report) => (
        <Report key={report.id} report={report}>
          {actions?.(report)}
        </Report>
      ))}
    </>
  );
}
