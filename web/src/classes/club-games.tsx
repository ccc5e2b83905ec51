import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { EncodingSelect } from "../games/encoding-select";
import { isActive } from "../games/jobs";
import { readPgnFile } from "../games/pgn-file";
import { type Entries, Field, Form } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { t } from "../words/words";
import type { ClassProps } from "./calls";

function describeJob(job: Schema["Job"]): string {
  const { games, puzzles, error } = job;
  if (isActive(job)) return t("page.classes.club_games.under_way_games_far", { games });
  return error ?? t("page.classes.club_games.games_searched_with_puzzles", { games, puzzles });
}

function Progress({ id }: { id: number }) {
  const params = { path: { job: `${id}` } };
  const load = useLoad(() => unwrap(api.GET("/api/v1/jobs/{job}", { params })), isActive);
  return (
    <Loaded from={load}>
      {(job) => (
        <div class="notice user-text" role="status">
          <p>{describeJob(job)}</p>
          {job.note && <p class="small">{job.note}</p>}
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
    <Card title={t("page.classes.club_games.the_clubs_games_title")}>
      <p class="muted">{t("page.classes.club_games.each_pupil_gets_mistakes")}</p>
      <Form submit={t("page.classes.club_games.find_their_mistakes_button")} onSubmit={start}>
        <Field label={t("page.classes.club_games.pgn_file_label")} name="file" type="file" required />
        <EncodingSelect hint={t("page.classes.club_games.choose_one_if_players_hint")} />
      </Form>
      {job !== undefined && <Progress key={job} id={job} />}
    </Card>
  );
}
