import { useEffect, useRef } from "preact/hooks";
import type { Schema } from "../api/client";
import { moveNumber, notated } from "../chess/notation";
import type { PlayedFrame } from "../chess/ply";
import { spokenSan } from "../chess/spoken";
import { t } from "../words/words";
import { markOf } from "./game";

interface Props {
  frames: PlayedFrame[];
  moves: Schema["ReviewedMove"][];
  /** How many of them are on the board. */
  shown: number;
  onChoose: (plies: number) => void;
}

export function MoveList({ frames, moves, shown, onChoose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which would take the board off a phone's screen.
  useEffect(() => {
    const move = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(0, (move?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [shown]);
  return (
    <ol ref={list} class="moves game-moves" aria-label={t("page.review.move_list.the_games_moves_spoken")}>
      {frames.map(({ ply }, index) => {
        const mark = moves[index] && markOf(moves[index]);
        return (
          <li key={moveNumber(ply)}>
            <button type="button" aria-current={index + 1 === shown} onClick={() => onChoose(index + 1)}>
              <span aria-hidden="true" data-tone={mark?.tone}>
                {(ply.color === "white" || index === 0) && <small>{moveNumber(ply)}</small>}
                {notated(ply.san)}
                {mark?.sign}
              </span>
              <span class="visually-hidden">
                {spokenSan(ply.san)}
                {mark && `, ${mark.name}`}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
