import { type Color, type Piece as Man, ROLES } from "chessops/types";
import { Eraser, Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Piece } from "../board/piece";
import { t } from "../words/words";
import { isSamePiece, pieceName, type Tool } from "./tool";

interface Props {
  tool: Tool;
  onChoose: (tool: Tool) => void;
  onDrag: (piece: Man, event: MouseEvent | TouchEvent) => void;
}

/** The pieces of both sides, to be chosen or dragged, and the tools that move and remove them. */
export function Palette({ tool, onChoose, onDrag }: Props) {
  const name = useId();
  function choice(offered: Tool, label: string, picture: ComponentChildren) {
    const isPiece = typeof offered === "object";
    // Chessground swallows the click that would follow a drag, however short.
    function pickUp(event: MouseEvent | TouchEvent) {
      if (!isPiece || ("button" in event && event.button !== 0)) return;
      onChoose(offered);
      onDrag(offered, event);
    }
    return (
      <label key={label} title={label} data-piece={isPiece}>
        {picture}
        <input
          type="radio"
          name={name}
          aria-label={label}
          checked={isPiece ? isSamePiece(offered, tool) : offered === tool}
          onChange={() => onChoose(offered)}
          onMouseDown={pickUp}
          onTouchStart={pickUp}
        />
      </label>
    );
  }
  const army = (color: Color) =>
    [...ROLES]
      .reverse()
      .map((role) =>
        choice({ color, role }, pieceName({ color, role }), <Piece color={color} role={role} />),
      );
  return (
    <fieldset class="palette">
      <legend class="visually-hidden">{t("page.position.palette.pieces_and_tools_spoken")}</legend>
      {army("white")}
      {choice("move", t("page.position.palette.move_pieces_button"), <Hand />)}
      {army("black")}
      {choice("remove", t("page.position.palette.remove_pieces_button"), <Eraser />)}
    </fieldset>
  );
}
