import type { Color, Role } from "chessops/types";
import { roleName } from "../chess/spoken";
import { keysOf } from "../chess/typed-move";
import { useFocusOnMount } from "../ui/focus";
import { useKeys } from "../ui/keys";
import { t } from "../words/words";
import { Piece } from "./piece";

const choices = ["queen", "knight", "rook", "bishop"] as const;

interface Props {
  color: Color;
  /** Counted from the left edge as the board is shown. */
  column: number;
  atTop: boolean;
  onChoose: (role: Role) => void;
  onCancel: () => void;
}

export function Promotion({ color, column, atTop, onChoose, onCancel }: Props) {
  const queen = useFocusOnMount<HTMLButtonElement>();
  const byLetter = choices.flatMap((role) => keysOf(role).map((letter) => [letter, () => onChoose(role)]));
  useKeys({ Escape: onCancel, ...Object.fromEntries(byLetter) });
  return (
    <div class="promotion" role="dialog" aria-label={t("page.board.promotion.promote_to_spoken")}>
      <div class="promotion-choices" data-at-top={atTop} style={{ left: `${column * 12.5}%` }}>
        {choices.map((role) => (
          <button
            key={role}
            ref={role === "queen" ? queen : undefined}
            type="button"
            aria-label={roleName(role)}
            onClick={() => onChoose(role)}
          >
            <Piece color={color} role={role} />
          </button>
        ))}
      </div>
      <button
        type="button"
        class="promotion-cancel"
        aria-label={t("page.board.promotion.cancel_the_promotion_spoken")}
        onClick={onCancel}
      />
    </div>
  );
}
