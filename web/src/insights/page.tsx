import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { drillAddress } from "../drills/address";
import { NoGames } from "../review/list";
import { type Load, Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { t } from "../words/words";
import { Insights } from "./insights";

const playerQuery = (player?: string) => (player ? `?${new URLSearchParams({ player })}` : "");

/** Of the player that the address names, or of all the user's games. */
export function useInsights(): Load<Schema["Insights"]> {
  const { player } = useLocation().query;
  return useLoad(() => unwrap(api.GET("/api/v1/me/insights", { params: { query: { player } } })));
}

export function InsightsPage() {
  const { query, route, path } = useLocation();
  const insights = useInsights();
  const players = insights.data?.players ?? [];
  const actions = (
    <>
      {players.length > 1 && (
        <select
          aria-label={t("page.insights.player_spoken")}
          value={query.player ?? ""}
          onChange={(event) => route(path + playerQuery(event.currentTarget.value))}
        >
          <option value="">{t("page.insights.all_names_option")}</option>
          {players.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <a class="button" href="/progress">
        {t("page.progress.title")}
      </a>
      <a class="button" href="/games/all">
        {t("page.insights.all_games_button")}
      </a>
    </>
  );
  const train = ({ group }: Schema["Finding"]) =>
    group.key === "thrown" ? (
      <a class="button primary" href={drillAddress({ kind: "convert" })}>
        {t("page.insights.play_them_out_button")}
      </a>
    ) : (
      <a
        class="button primary"
        href={`/games/insights/${encodeURIComponent(group.key)}${playerQuery(query.player)}`}
      >
        {t("page.insights.train_this_button")}
      </a>
    );
  return (
    <Page
      title={t("page.insights.insights_title")}
      lead={t("page.insights.where_chances_games_went_lead")}
      actions={actions}
    >
      <Loaded from={insights}>
        {(data) => (data.games === 0 ? <NoGames /> : <Insights insights={data} action={train} />)}
      </Loaded>
    </Page>
  );
}
