import { Inbox } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { notated } from "../chess/notation";
import { useMode } from "../modes/mode";
import { fromNow } from "../ui/format";
import { Badge, Empty } from "../ui/parts";
import { rich, t } from "../words/words";
import type { Fact } from "./standing";
import { Facts, StandingCard } from "./standing";

const decisionAt = (status: string, when: string) =>
  rich("page.reports.list.decision_and_time", {
    status,
    when,
    time: (text: ComponentChildren) => <span class="muted">{text}</span>,
  });

export const decisionOf = (status: string): string => t("page.reports.list.decision", { status });

export const anyQueued = ({ reports }: Schema["Reports"]): boolean =>
  reports.some(({ status }) => status === "queued");

function History({ report: { history, status, reason } }: { report: Schema["Report"] }) {
  return (
    <ol class="report-history small" aria-label={t("page.reports.list.history_of_this_report_spoken")}>
      {history.map((event, place) => (
        <li key={place} class="user-text">
          {decisionAt(event.status, fromNow(event.at))} {event.reason}
        </li>
      ))}
      {history.length === 0 && reason && (
        <li class="user-text">
          {status !== "queued" && <strong>{decisionOf(status)}</strong>} {reason}
        </li>
      )}
    </ol>
  );
}

function Report({ report, children }: { report: Schema["Report"]; children: ComponentChildren }) {
  const { now, score, next_best_score: nextBest, program, seconds } = report;
  const mode = useMode(report.mode);
  const facts: Fact[] = [
    [t("page.reports.list.claim_label"), report.solution && notated(report.solution)],
    [
      t("page.reports.list.score_label"),
      [score, nextBest && t("page.reports.list.next_best_score", { score: nextBest })]
        .filter(Boolean)
        .join(", "),
    ],
    [
      t("page.reports.list.program_label"),
      [program, seconds && t("page.reports.list.search_time", { seconds })].filter(Boolean).join(", "),
    ],
    [t("page.reports.list.comment_label"), report.comment],
  ];
  return (
    <StandingCard now={now}>
      <div class="stack tight report-own">
        <div class="row spread">
          <h3>{t("page.reports.list.this_report_heading")}</h3>
          {report.status === "queued" && (
            <Badge tone="warn">{t("page.reports.list.being_checked_badge")}</Badge>
          )}
        </div>
        <p class="muted small">
          {[
            report.reporter
              ? t("page.reports.list.from_member", { name: report.reporter, when: fromNow(report.at) })
              : t("page.reports.list.from_guest", { when: fromNow(report.at) }),
            mode.name,
            report.revision < now.revision && t("page.reports.list.before_repair"),
          ]
            .filter(Boolean)
            .join(" · ")}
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
        <Empty icon={Inbox} title={t("page.reports.list.no_reports_title")}>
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
