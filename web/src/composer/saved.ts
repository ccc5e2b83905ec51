import { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import { readPlacement } from "./placement";

type Slot = "current" | "best";

// A browser may refuse storage. The page then works as before, and only forgets.

export function savedBoard(slot: Slot): Board {
  try {
    return readPlacement(localStorage.getItem(`composer-${slot}`) ?? "");
  } catch {
    return Board.default();
  }
}

export function saveBoard(slot: Slot, board: Board): void {
  try {
    localStorage.setItem(`composer-${slot}`, makeBoardFen(board));
  } catch {}
}
