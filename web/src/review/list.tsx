import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { sideName } from "../chess/notation";
import { useAction } from "../ui/action";
import { gameDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Badge, Empty, Notice } from "../ui/parts";
import { loadGames, opponentOf, outcomeOf } from "./game";
import "./review.css";

function GameRow({ game }: { game: Schema["Game"] }) {
  const [outcome, tone] = outcomeOf(game);
  const about = [sideName(game.side), game.date && gameDate(game.date)].filter(Boolean).join(" · ");
  return (
    <tr>
      <th scope="row" class="user-text">
        <a href={`/games/${game.id}`}>
          <bdi>{opponentOf(game) === "?" ? "Unknown" : opponentOf(game)}</bdi>
        </a>
        <div class="muted small">{about}</div>
      </th>
      <td class="wide-only user-text muted">{game.opening}</td>
      <td>
        <Badge tone={tone}>{outcome}</Badge>
      </td>
      <td class="number">{Math.round(game.accuracy)}%</td>
      <td class="number">{game.mistakes}</td>
    </tr>
  );
}

export function GameTable({ games }: Pick<Schema["Games"], "games">) {
  return (
    <table class="game-list">
      <thead>
        <tr>
          <th>Opponent</th>
          <th class="wide-only">Opening</th>
          <th>Result</th>
          <th class="number">Accuracy</th>
          <th class="number">Mistakes</th>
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
      Add your games
    </a>
  );
  return (
    <div class="card">
      <Empty icon={Swords} title="No games yet" actions={add}>
        Give your Lichess or Chess.com name, or a PGN file and the player’s name in it.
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
          Older games
        </button>
      )}
    </div>
  );
}

export function GameListPage() {
  const first = useLoad(() => loadGames({}));
  const insights = (
    <a class="button" href="/games/insights">
      Insights
    </a>
  );
  return (
    <Page title="All my games" lead="Open one to see where it turned." actions={insights}>
      <Loaded from={first}>
        {(page) => (page.games.length ? <PagedGames first={page} /> : <NoGames />)}
      </Loaded>
    </Page>
  );
}
