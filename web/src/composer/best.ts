import type { Board } from "chessops/board";
import { useEffect, useState } from "preact/hooks";
import { score } from "./placement";
import { saveDraft, savedDraft } from "./saved";

const better = (held: Board, offered: Board) => (score(offered) > score(held) ? offered : held);

/** The user's best board in any tab, and a function that offers another. */
export function useBest(): [Board, (board: Board) => void] {
  const [best, setBest] = useState(() => savedDraft("best").board);
  useEffect(() => {
    const catchUp = () => setBest((held) => better(held, savedDraft("best").board));
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, []);

  function offer(board: Board) {
    // Read again, as a tab that was asleep may have missed another's news.
    const saved = savedDraft("best").board;
    const winner = better(better(saved, best), board);
    if (winner !== saved) saveDraft("best", { board: winner, borrowed: false });
    setBest(winner);
  }
  return [best, offer];
}
