import { Swords } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { AddGames } from "./add-games";
import { Collections } from "./collections";
import { isActive, Jobs } from "./jobs";

async function loadAll() {
  // Jobs first: once one is seen to be done, its collection's count is final.
  const { jobs } = me().guest ? { jobs: [] } : await unwrap(api.GET("/api/v1/jobs"));
  const { collections } = await unwrap(api.GET("/api/v1/collections"));
  return { jobs, collections };
}

function Invitation() {
  const actions = (
    <>
      <a class="button primary" href="/register?next=/games">
        Register
      </a>
      <a class="button" href="/login?next=/games">
        Log in
      </a>
    </>
  );
  return (
    <div class="card">
      <Empty icon={Swords} title="Your games need an account" actions={actions}>
        Then give your Lichess or Chess.com name, or a PGN file, and train on your own mistakes.
      </Empty>
    </div>
  );
}

export function GamesPage() {
  const all = useLoad(loadAll, ({ jobs }) => jobs.some(isActive));
  return (
    <Page title="My games" lead="Turn your own mistakes and chances into puzzles.">
      <Loaded from={all}>
        {({ jobs, collections }) => {
          const list = <Collections collections={collections} onChanged={all.reload} />;
          if (me().guest)
            return (
              <>
                <Invitation />
                {list}
              </>
            );
          return (
            <div class="columns from-top">
              <AddGames own={collections.filter(({ mine }) => mine)} jobs={jobs} onStarted={all.reload} />
              <div class="stack">
                <Jobs jobs={jobs} collections={collections} onChanged={all.reload} />
                {list}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
