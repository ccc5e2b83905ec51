import { makeSquare, squareFile, squareRank } from "chessops/util";
import { useMemo } from "preact/hooks";
import { shownFrame } from "../chess/ply";
import { spokenPosition } from "../chess/spoken";
import { Piece } from "./piece";

/** A still picture of a puzzle's or a drill's start, from the side that is to move. */
export function Diagram({ fen, setup }: { fen: string; setup?: string }) {
  const { position } = useMemo(() => shownFrame(fen, setup), [fen, setup]);
  const seen = (square: number) => (position.turn === "white" ? square : 63 - square);
  return (
    <div class="diagram" role="img" aria-label={spokenPosition(position)}>
      {[...position.board].map(([square, { color, role }]) => (
        <span
          key={makeSquare(square)}
          style={{
            gridColumn: `${1 + squareFile(seen(square))}`,
            gridRow: `${8 - squareRank(seen(square))}`,
          }}
        >
          <Piece color={color} role={role} />
        </span>
      ))}
    </div>
  );
}
