import { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import { readPlacement } from "./placement";

export interface Draft {
  board: Board;
  /** It was made from the optimal board or a loaded one, so it is not the user's own. */
  borrowed: boolean;
}

type Slot = "current" | "best";
const borrowedMark = " borrowed";

// A browser may refuse storage. The page then works as before, and only forgets.

export function savedDraft(slot: Slot): Draft {
  try {
    const text = localStorage.getItem(`composer-${slot}`) ?? "";
    return { board: readPlacement(text), borrowed: text.endsWith(borrowedMark) };
  } catch {
    return { board: Board.default(), borrowed: false };
  }
}

export function saveDraft(slot: Slot, { board, borrowed }: Draft): void {
  try {
    localStorage.setItem(`composer-${slot}`, makeBoardFen(board) + (borrowed ? borrowedMark : ""));
  } catch {}
}
