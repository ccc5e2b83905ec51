import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { useAction } from "../ui/action";
import { gameDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Badge, Empty, Notice } from "../ui/parts";
import { loadGames, opponentOf, outcomeOf } from "./game";
import "./review.css";
import { percent } from "../ui/format";
import { t } from "../words/words";

function GameRow({ game }: { game: Schema["Game"] }) {
  const [outcome, tone] = outcomeOf(game);
  const about = [t("page.review.list.played_as", { side: game.side }), game.date && gameDate(game.date)]
    .filter(Boolean)
    .join(" · ");
  return (
    <tr>
      <th scope="row" class="user-text">
        <a href={`/games/${game.id}`}>
          <bdi>{opponentOf(game) === "?" ? t("page.review.list.unknown") : opponentOf(game)}</bdi>
        </a>
        <div class="muted small">{about}</div>
      </th>
      <td class="wide-only user-text muted">{game.opening}</td>
      <td>
        <Badge tone={tone}>{outcome}</Badge>
      </td>
      <td class="number accuracy">{percent(game.accuracy, 100)}</td>
      <td class="number">{game.mistakes}</td>
    </tr>
  );
}

export function GameTable({ games }: Pick<Schema["Games"], "games">) {
  return (
    <table class="game-list">
      <thead>
        <tr>
          <th>{t("page.review.list.opponent_column")}</th>
          <th class="wide-only">{t("page.review.list.opening_column")}</th>
          <th>{t("page.review.list.result_column")}</th>
          <th class="number accuracy">{t("page.review.list.accuracy_column")}</th>
          <th class="number">{t("page.review.list.mistakes_column")}</th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </tbody>
    </table>
  );
}

export function NoGames() {
  const add = (
    <a class="button primary" href="/games">
      {t("page.review.list.add_your_games_button")}
    </a>
  );
  return (
    <div class="card">
      <Empty icon={Swords} title={t("page.review.list.no_games_yet_title")} actions={add}>
        {t("page.review.list.give_lichess_chess_com")}
      </Empty>
    </div>
  );
}

function PagedGames({ first }: { first: Schema["Games"] }) {
  const [{ games, next }, setShown] = useState(first);
  const { run, error } = useAction();
  async function more() {
    const page = await loadGames({ before: next, limit: 50 });
    setShown({ games: [...games, ...page.games], next: page.next });
  }
  return (
    <div class="card stack">
      <GameTable games={games} />
      <Notice error={error} />
      {next && (
        <button type="button" class="button" onClick={() => run(more)}>
          {t("page.review.list.older_games_button")}
        </button>
      )}
    </div>
  );
}

export function GameListPage() {
  const first = useLoad(() => loadGames({}));
  const insights = (
    <a class="button" href="/games/insights">
      {t("page.review.list.insights_button")}
    </a>
  );
  return (
    <Page
      title={t("page.review.list.all_my_games_title")}
      lead={t("page.review.list.open_one_see_where_lead")}
      actions={insights}
    >
      <Loaded from={first}>
        {(page) => (page.games.length ? <PagedGames first={page} /> : <NoGames />)}
      </Loaded>
    </Page>
  );
}
