import { Inbox } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { fromNow, modeNames } from "../ui/format";
import { Badge, Empty, type Tone } from "../ui/parts";
import "./reports.css";

const statuses: Record<Schema["Report"]["status"], [string, Tone]> = {
  queued: ["Being checked", "warn"],
  upheld: ["Puzzle upheld", "accent"],
  repaired: ["Puzzle repaired", "good"],
  retired: ["Puzzle retired", "bad"],
};

export const anyQueued = ({ reports }: Schema["Reports"]): boolean =>
  reports.some(({ status }) => status === "queued");

function Report({ report, children }: { report: Schema["Report"]; children: ComponentChildren }) {
  const [status, tone] = statuses[report.status];
  const facts = {
    Solution: report.solution,
    Score: `${report.score}, next best ${report.next_best_score}`,
    Program: `${report.program}, for ${report.seconds} s`,
    Comment: report.comment,
  };
  return (
    <article class="card report">
      <Diagram fen={report.fen} setup={report.setup} />
      <div class="stack">
        <div>
          <div class="row spread">
            <h2>
              Puzzle <a href={`/puzzle/${report.puzzle}`}>{report.puzzle}</a>
            </h2>
            <Badge tone={tone}>{status}</Badge>
          </div>
          <p class="muted small">
            From {report.reporter ?? "a guest"}, {fromNow(report.at)} · {modeNames[report.mode]} · revision{" "}
            {report.revision}
          </p>
        </div>
        <dl class="facts user-text">
          {Object.entries(facts).map(
            ([term, value]) => value && [<dt key={term}>{term}</dt>, <dd key={value}>{value}</dd>],
          )}
        </dl>
        {report.reason && <p class="notice user-text">{report.reason}</p>}
        {children}
      </div>
    </article>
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
