import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { EncodingSelect } from "../games/encoding-select";
import { isActive } from "../games/jobs";
import { readPgnFile } from "../games/pgn-file";
import { type Entries, Field, Form } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import type { ClassProps } from "./calls";

function describeJob(job: Schema["Job"]): string {
  const { games, puzzles, error } = job;
  if (isActive(job)) return `Under way: ${count(games, "game")} so far. It goes on if you leave this page.`;
  return error ?? `${count(games, "game")} searched, with ${count(puzzles, "new puzzle")}.`;
}

function Progress({ id }: { id: number }) {
  const params = { path: { job: `${id}` } };
  const load = useLoad(() => unwrap(api.GET("/api/v1/jobs/{job}", { params })), isActive);
  return (
    <Loaded from={load}>
      {(job) => (
        <div class="notice user-text" role="status">
          <p>{describeJob(job)}</p>
          {job.problems?.map((problem) => (
            <p key={problem} class="small">
              {problem}
            </p>
          ))}
        </div>
      )}
    </Loaded>
  );
}

export function ClubGames({ group }: ClassProps) {
  const [job, setJob] = useState<number>();
  async function start(entries: Entries) {
    const file = await readPgnFile(entries.data.get("file") as File);
    const body = { class: group.id, file, encoding: entries.optional("encoding") };
    setJob((await unwrap(api.POST("/api/v1/jobs", { body }))).id);
  }
  return (
    <Card title="The club’s games">
      <p class="muted">
        Each pupil gets the mistakes of their own games, under My games. They are found by their full name,
        their login, or a name that they also play as.
      </p>
      <Form submit="Find their mistakes" onSubmit={start}>
        <Field label="PGN file" name="file" type="file" required />
        <EncodingSelect hint="Choose one if the players’ names come out wrong." />
      </Form>
      {job !== undefined && <Progress key={job} id={job} />}
    </Card>
  );
}
