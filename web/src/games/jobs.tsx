import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { count, fromNow } from "../ui/format";
import { Card } from "../ui/page";
import { Badge, Notice, type Tone } from "../ui/parts";
import { setLink } from "./own-sets";

const statuses: Record<Schema["Job"]["status"], [string, Tone?]> = {
  queued: ["Waiting", "warn"],
  running: ["Searching", "accent"],
  done: ["Done", "good"],
  failed: ["Failed", "bad"],
  cancelled: ["Stopped"],
};

export const isActive = ({ status }: Schema["Job"]): boolean => status === "queued" || status === "running";

function statusOf({ status, total, puzzles }: Schema["Job"]): [string, Tone?] {
  if (status === "running" && total === undefined) return ["Fetching", "accent"];
  return status === "done" && puzzles === 0 ? ["Nothing new"] : statuses[status];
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
  const searched = active && total ? `${games} of ${count(total, "game")}` : count(games, "game");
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
      {active && !!total && <progress aria-label="Games searched" max={total} value={games + skipped} />}
      {job.note && <p class="small user-text">{job.note}</p>}
      <div class="row spread">
        <p class="muted small">
          {total !== undefined && `${searched} · ${count(puzzles, "puzzle")} · `}
          {fromNow(job.at)}
        </p>
        {active && (
          <button type="button" class="button" onClick={() => run(stop)}>
            Stop
          </button>
        )}
      </div>
      {active && !!into?.counts?.mistakes && (
        <a class="button primary" href={setLink(into.id, "mistakes")}>
          Start on {count(into.counts.mistakes, "mistake")} found so far
        </a>
      )}
      <Notice error={job.error ? new Error(job.error) : error} />
      {problems.length > 0 && (
        <details class="small" open={skipped === 0}>
          <summary>{skipped > 0 ? `${count(skipped, "game")} skipped` : "Notes"}</summary>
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
    <Card title="Progress">
      {jobs.length === 0 && (
        <p class="muted">
          An engine looks through every game for your mistakes, and for the moments when one side could win.
          They gather in a collection that only you can see, until you share it.
        </p>
      )}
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
