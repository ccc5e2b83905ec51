import type { Color } from "chessops/types";
import { CloudOff, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Piece } from "../board/piece";
import type { Ply } from "../chess/ply";
import { spokenPly, WithMoves } from "../chess/spoken";
import type { Tone } from "../ui/parts";
import { t } from "../words/words";

export interface Message {
  title: string;
  detail?: string;
  tone?: Tone;
  /** Without one, the player's king is shown. */
  icon?: LucideIcon;
}

export const moveOnItsWay: Message = {
  title: t("page.solve.banner.no_answer_title"),
  detail: t("page.solve.banner.move_is_kept"),
  tone: "warn",
  icon: CloudOff,
};

interface Props {
  message: Message;
  color: Color;
  /** The last move on the board. */
  ply?: Ply;
  /** In place of the icon. */
  control?: ComponentChildren;
  children?: ComponentChildren;
}

/** The top of a panel. Screen readers hear every change, and every move. */
export function Banner({
  message: { title, detail, tone, icon: Icon },
  color,
  ply,
  control,
  children,
}: Props) {
  return (
    <div class="prompt" data-tone={tone}>
      {control || (
        <div class="prompt-icon">{Icon ? <Icon strokeWidth={3} /> : <Piece color={color} role="king" />}</div>
      )}
      <div role="status">
        <h2>
          <WithMoves text={title} />
        </h2>
        {detail && (
          <p>
            <WithMoves text={detail} />
          </p>
        )}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {ply && spokenPly(ply)}
      </p>
      {children}
    </div>
  );
}
