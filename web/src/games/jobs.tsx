import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { fromNow } from "../ui/format";
import { Card } from "../ui/page";
import { Badge, Notice, type Tone } from "../ui/parts";
import { t } from "../words/words";
import { setLink } from "./own-sets";

const statuses: Record<Schema["Job"]["status"], [string, Tone?]> = {
  queued: [t("page.games.jobs.statuses_queued"), "warn"],
  running: [t("page.games.jobs.statuses_running"), "accent"],
  done: [t("page.games.jobs.statuses_done"), "good"],
  failed: [t("page.games.jobs.statuses_failed"), "bad"],
  cancelled: [t("page.games.jobs.statuses_cancelled")],
};

export const isActive = ({ status }: Schema["Job"]): boolean => status === "queued" || status === "running";

function statusOf({ status, total, puzzles }: Schema["Job"]): [string, Tone?] {
  if (status === "running" && total === undefined) return [t("page.games.jobs.fetching"), "accent"];
  return status === "done" && puzzles === 0 ? [t("page.games.jobs.nothing_new")] : statuses[status];
}

function Job({
  job,
  into,
  onChanged,
}: {
  job: Schema["Job"];
  into?: Schema["Collection"];
  onChanged: () => void;
}) {
  const { run, error } = useAction();
  const { games, total, skipped, puzzles, problems = [] } = job;
  const [status, tone] = statusOf(job);
  const active = isActive(job);
  const searched =
    active && total
      ? t("page.games.jobs.games_of_total", { games, total })
      : t("page.games.jobs.games_count", { games });
  const stop = () =>
    unwrap(api.POST("/api/v1/jobs/{job}/cancel", { params: { path: { job: String(job.id) } } })).then(
      onChanged,
    );
  return (
    <li class="stack tight">
      <div class="row spread">
        <h3 class="user-text">
          {job.source} {into && into.name !== job.source && <span class="muted">→ {into.name}</span>}
        </h3>
        <span role="status">
          <Badge tone={tone}>{status}</Badge>
        </span>
      </div>
      {active && !!total && (
        <progress
          aria-label={t("page.games.jobs.games_searched_spoken")}
          max={total}
          value={games + skipped}
        />
      )}
      {job.note && <p class="small user-text">{job.note}</p>}
      <div class="row spread">
        <p class="muted small">
          {total !== undefined && `${searched} · ${t("page.games.jobs.puzzle_count", { puzzles })} · `}
          {fromNow(job.at)}
        </p>
        {active && (
          <button type="button" class="button" onClick={() => run(stop)}>
            {t("page.games.jobs.stop_button")}
          </button>
        )}
      </div>
      {active && !!into?.counts?.mistakes && (
        <a class="button primary" href={setLink(into.id, "mistakes")}>
          {t("page.games.jobs.start_mistakes_found_far_button", { mistakes: into.counts.mistakes })}
        </a>
      )}
      <Notice error={job.error ? new Error(job.error) : error} />
      {problems.length > 0 && (
        <details class="small" open={skipped === 0}>
          <summary>
            {skipped > 0
              ? t("page.games.jobs.skipped", { games: skipped })
              : t("page.games.jobs.notes_heading")}
          </summary>
          <p class="muted user-text">{problems.join("\n")}</p>
        </details>
      )}
    </li>
  );
}

const shownJobs = 3;

type Props = Schema["Jobs"] & Schema["Collections"] & { onChanged: () => void };

export function Jobs({ jobs, collections, onChanged }: Props) {
  return (
    <Card title={t("page.games.jobs.progress_title")}>
      {jobs.length === 0 && <p class="muted">{t("page.games.jobs.engine_looks_through_every")}</p>}
      <ul class="items">
        {jobs
          .filter((job, index) => index < shownJobs || isActive(job))
          .map((job) => (
            <Job
              key={job.id}
              job={job}
              into={collections.find(({ id }) => id === job.collection)}
              onChanged={onChanged}
            />
          ))}
      </ul>
    </Card>
  );
}
