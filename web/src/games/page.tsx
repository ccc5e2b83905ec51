import { Swords } from "lucide-preact";
import { SignInButtons } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { NameForm } from "../home/name-form";
import { loadPlan } from "../home/plan";
import { loadGames } from "../review/game";
import { GameTable } from "../review/list";
import { me } from "../state/me";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { t } from "../words/words";
import { AddGames } from "./add-games";
import { Collections } from "./collections";
import { isActive, Jobs } from "./jobs";
import { Linked } from "./linked";

async function loadAll() {
  // Jobs first: once one is seen to be done, its collection's count is final and its account is linked.
  const { jobs } = await unwrap(api.GET("/api/v1/jobs"));
  const [{ collections }, { accounts }, { games }, plan] = await Promise.all([
    unwrap(api.GET("/api/v1/collections")),
    unwrap(api.GET("/api/v1/me/accounts")),
    loadGames({ limit: 5 }),
    me().guest ? loadPlan() : undefined,
  ]);
  return { jobs, collections, accounts, games, guestGames: plan?.can_add ?? 0 };
}

function LatestGames({ games }: Pick<Schema["Games"], "games">) {
  const actions = (
    <div class="row">
      <a class="button" href="/games/all">
        {t("page.games.all_games_button")}
      </a>
      <a class="button primary" href="/games/insights">
        {t("page.games.insights_button")}
      </a>
    </div>
  );
  return games.length === 0 ? null : (
    <Card title={t("page.games.latest_games_title")} actions={actions}>
      <GameTable games={games} />
    </Card>
  );
}

function Invitation({ more }: { more: boolean }) {
  const actions = <SignInButtons next="/games" />;
  return (
    <div class="card">
      <Empty
        icon={Swords}
        title={
          more ? t("page.games.more_games_need_account_title") : t("page.games.games_need_account_title")
        }
        actions={actions}
      >
        {t("page.games.then_give_lichess_chess")}
      </Empty>
    </div>
  );
}

export function GamesPage() {
  const all = useLoad(loadAll, ({ jobs }) => jobs.some(isActive));
  return (
    <Page
      title={t("page.games.my_games_title")}
      lead={t("page.games.turn_own_mistakes_chances_lead")}
      actions={
        <a class="button" href="/import">
          {t("page.games.own_puzzles_button")}
        </a>
      }
    >
      <LatestGames games={all.data?.games ?? []} />
      <Loaded from={all}>
        {({ jobs, collections, accounts, guestGames }) => {
          const list = <Collections collections={collections} onChanged={all.reload} />;
          const [latest] = jobs;
          const failed = latest?.status === "failed";
          if (me().guest)
            return (
              <>
                <div class="columns from-top">
                  {latest && (isActive(latest) || failed) && (
                    <Jobs jobs={[latest]} collections={collections} onChanged={all.reload} />
                  )}
                  {guestGames > 0 && (
                    <Card title={failed ? t("page.games.try_again_title") : t("page.games.try_it_now_title")}>
                      {failed && <p>{t("page.games.last_search_failed_still")}</p>}
                      <NameForm games={guestGames} />
                    </Card>
                  )}
                  <Invitation more={guestGames + jobs.length > 0} />
                </div>
                {list}
              </>
            );
          return (
            <div class="columns from-top">
              <AddGames own={collections.filter(({ mine }) => mine)} jobs={jobs} onStarted={all.reload} />
              <div class="stack">
                <Jobs jobs={jobs} collections={collections} onChanged={all.reload} />
                <Linked accounts={accounts} onChanged={all.reload} />
                {list}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
