import { Trophy } from "lucide-preact";
import { mayRegister } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { grouped } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Badge, Empty } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";

function Standings({ users }: Pick<Schema["Leaderboard"], "users">) {
  return (
    <table>
      <thead>
        <tr>
          <th class="narrow">{t("page.leaderboard.rank_column")}</th>
          <th>{t("page.leaderboard.player_column")}</th>
          <th class="number wide-only">{t("page.leaderboard.attempts_column")}</th>
          <th class="number">{t("page.leaderboard.rating_column")}</th>
        </tr>
      </thead>
      <tbody>
        {users.map(({ rank, name, rating, rd, attempts }) => (
          <tr key={name}>
            <td>
              <Badge tone={rank <= 3 ? "warn" : undefined}>{rank}</Badge>
            </td>
            <th scope="row" class="user-text">
              {name} {name === me().name && <Badge tone="accent">{t("page.leaderboard.you_badge")}</Badge>}
            </th>
            <td class="number wide-only muted">{grouped(attempts)}</td>
            <td class="number">
              <strong>{Math.round(rating)}</strong> <span class="muted small">± {Math.round(rd)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage() {
  const board = useLoad(() => unwrap(api.GET("/api/v1/leaderboard")));
  const { guest, settled, rd } = me();
  const way = mayRegister() ? "register" : "login";
  return (
    <Page
      title={t("page.leaderboard.leaderboard_title")}
      lead={t("page.leaderboard.best_settled_blitz_ratings_lead")}
      width="text"
    >
      <Loaded from={board}>
        {({ users, max_rd: maxRd }) => (
          <>
            <div class="card">
              {users.length > 0 ? (
                <Standings users={users} />
              ) : (
                <Empty icon={Trophy} title={t("page.leaderboard.first_place_is_free_title")}>
                  {t("page.leaderboard.nobody_played_enough_blitz")}
                </Empty>
              )}
            </div>
            {(guest || !settled) && (
              <p class="muted">
                {rich("page.leaderboard.how_to_be_listed", {
                  first: guest && way,
                  account: linkTo(`/${way}?next=/leaderboard`),
                  help: linkTo("/help/ratings"),
                  most: maxRd,
                  rd: Math.round(rd),
                })}
              </p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
