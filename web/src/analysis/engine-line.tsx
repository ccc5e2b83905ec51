import { useEffect, useState } from "preact/hooks";
import { api, asError, type Schema } from "../api/client";
import { gameEnd } from "../chess/game-end";
import { playLine } from "../chess/ply";
import { Moves } from "../solve/moves";
import type { Playable } from "../solve/playable";
import { Badge, Notice } from "../ui/parts";
import { t } from "../words/words";
import { fenOf } from "./address";
import { askEngine } from "./ask-engine";
import { whoLeads } from "./words";

// Milliseconds. Positions that are only stepped through are not asked about.
const settleFor = 250;
const pliesShown = 10;

function useAnalysis(fen: string) {
  const [state, setState] = useState<{ fen?: string; found?: Schema["Analysis"]; error?: Error }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      askEngine(() => api.POST("/api/v1/analysis", { body: { fen } })).then(
        (found) => wanted && setState({ fen, found }),
        (thrown) => wanted && setState({ fen, error: asError(thrown) }),
      );
    const timer = setTimeout(ask, settleFor);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [fen, tries]);
  function retry() {
    setState({});
    setTries(tries + 1);
  }
  return { ...(state.fen === fen ? state : {}), retry };
}

/** The engine's score and best line for whatever position the board shows. */
export function EngineLine({ board }: { board: Playable }) {
  const { steps, index } = board.view.value;
  const shown = board.shown.value;
  const { found, error, retry } = useAnalysis(fenOf(shown.position));
  const best = playLine(shown, found?.line.slice(0, pliesShown) ?? []);
  const line = { steps: [...steps.slice(0, index + 1), ...best], branchesAt: index + 1 };
  const verdict = gameEnd(steps.slice(0, index + 1)) ?? (found && whoLeads(found.score, shown.position.turn));
  return (
    <div class="stack tight engine-line">
      <div class="row spread">
        <h3>{t("page.analysis.engine_line.engine_heading")}</h3>
        <span role="status">{verdict && <Badge tone="accent">{verdict}</Badge>}</span>
      </div>
      {best.length > 0 && (
        <Moves solver={board} line={line} label={t("page.analysis.engine_line.best_line_spoken")} />
      )}
      {!verdict && !error && <p class="muted small">{t("page.analysis.engine_line.thinking")}</p>}
      <Notice error={error} />
      {error && (
        <button type="button" class="button" onClick={retry}>
          {t("page.analysis.engine_line.ask_again_button")}
        </button>
      )}
    </div>
  );
}
