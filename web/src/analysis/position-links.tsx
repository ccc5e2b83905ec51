import type { Chess } from "chessops/chess";
import type { Color } from "chessops/types";
import { Check, Copy, ExternalLink } from "lucide-preact";
import { useState } from "preact/hooks";
import { fenOf } from "./address";
import "./analysis.css";
import { t } from "../words/words";

/** Ways to take a position elsewhere. */
export function PositionLinks({ position, side }: { position: Chess; side: Color }) {
  const fen = fenOf(position);
  const [last, setLast] = useState<{ fen: string; copied: boolean }>();
  const copied = last?.fen === fen ? last.copied : undefined;
  async function copy() {
    try {
      await navigator.clipboard.writeText(fen);
      setLast({ fen, copied: true });
    } catch {
      // A site without HTTPS has no clipboard.
      setLast({ fen, copied: false });
    }
  }
  return (
    <div class="actions">
      <a
        class="button quiet"
        href={`https://lichess.org/analysis/standard/${fen.replaceAll(" ", "_")}?color=${side}`}
        target="_blank"
        rel="noreferrer"
      >
        <ExternalLink /> {t("page.analysis.position_links.open_in_lichess_button")}
      </a>
      <button type="button" class="button quiet" onClick={copy}>
        {copied ? <Check /> : <Copy />}{" "}
        {copied
          ? t("page.analysis.position_links.copied_button")
          : t("page.analysis.position_links.copy_fen_button")}
      </button>
      {copied === false && (
        <input
          aria-label={t("page.analysis.position_links.fen_to_copy_spoken")}
          readOnly
          value={fen}
          ref={(field) => field?.select()}
        />
      )}
    </div>
  );
}
