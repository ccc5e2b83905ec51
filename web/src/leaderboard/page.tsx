import { Trophy } from "lucide-preact";
import { mayRegister } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Badge, Empty } from "../ui/parts";

function Standings({ users }: Pick<Schema["Leaderboard"], "users">) {
  return (
    <table>
      <thead>
        <tr>
          <th class="narrow">Rank</th>
          <th>Player</th>
          <th class="number wide-only">Attempts</th>
          <th class="number">Rating</th>
        </tr>
      </thead>
      <tbody>
        {users.map(({ rank, name, rating, rd, attempts }) => (
          <tr key={name}>
            <td>
              <Badge tone={rank <= 3 ? "warn" : undefined}>{rank}</Badge>
            </td>
            <th scope="row" class="user-text">
              {name} {name === me().name && <Badge tone="accent">You</Badge>}
            </th>
            <td class="number wide-only muted">{attempts}</td>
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
  return (
    <Page title="Leaderboard" lead="The best settled Blitz ratings on this site." width="text">
      <Loaded from={board}>
        {({ users, max_rd: maxRd }) => (
          <>
            <div class="card">
              {users.length > 0 ? (
                <Standings users={users} />
              ) : (
                <Empty icon={Trophy} title="First place is free">
                  Nobody has played enough Blitz for a settled rating yet.
                </Empty>
              )}
            </div>
            {(guest || !settled) && (
              <p class="muted">
                To be listed,{" "}
                {guest && [
                  <a key="register" href={`/${mayRegister() ? "register" : "login"}?next=/leaderboard`}>
                    {mayRegister() ? "register" : "log in"}
                  </a>,
                  " and ",
                ]}
                play Blitz until your <a href="/help/ratings">RD</a> is {maxRd} or less. It is{" "}
                {Math.round(rd)} now.
              </p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
