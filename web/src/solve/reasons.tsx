import { Play, RotateCcw, Undo2 } from "lucide-preact";
import type { Schema } from "../api/client";
import { useKeys } from "../ui/keys";
import type { Step } from "./lines";
import { Moves, revealBoard } from "./moves";
import type { Viewer } from "./viewer";
import "./reasons.css";
import { WithMoves } from "../chess/spoken";
import { t } from "../words/words";

type Reason = Schema["Reason"];

const tones = { threat: "warn", allows: "bad", achieves: "good" };

/** A reason's line may be searched further at one time than at another, but it begins the same. */
const gistOf = ({ kind, outcome, line }: Reason): string => [kind, outcome, ...line.slice(0, 2)].join();

/** Leaves out what the page says elsewhere. */
export const untold = (reasons: Reason[] = [], told: Reason[] = []): Reason[] =>
  reasons.filter((reason) => !told.map(gistOf).includes(gistOf(reason)));

interface Props {
  viewer: Viewer;
  reasons: Reason[];
  /** The way to the position in which their lines begin. */
  before: Step[];
  label: string;
}

/** Sentences, each a button that plays on the board what it says. */
export function Reasons({ viewer, reasons, before, label }: Props) {
  const onShow = viewer.demonstration.value;
  if (reasons.length === 0) return null;
  function demonstrate(reason: Reason) {
    void viewer.demonstrate(reason, before);
    revealBoard();
  }
  return (
    <ul class="reasons" aria-label={label}>
      {reasons.map((reason) => {
        const current = onShow?.reason === reason;
        return (
          <li key={reason.text}>
            <button
              type="button"
              class="reason"
              data-tone={tones[reason.kind]}
              aria-current={current}
              onClick={() => demonstrate(reason)}
            >
              <WithMoves text={reason.text} />{" "}
              <span class="reason-cue">
                {current ? <RotateCcw /> : <Play />}
                {current ? t("page.solve.reasons.again") : t("page.solve.reasons.show")}
              </span>
            </button>
            {current && (
              <Moves solver={viewer} line={onShow.line} label={t("page.solve.reasons.line_board_spoken")} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Puts the board back as it was before a reason took it. */
export function LeaveReason({ viewer }: { viewer: Viewer }) {
  function leave() {
    // This button is about to go, and would take the focus with it.
    document.querySelector<HTMLElement>('.reason[aria-current="true"]')?.focus({ preventScroll: true });
    viewer.endDemonstration();
  }
  useKeys({ Escape: leave });
  return (
    <button type="button" class="button leave-reason" onClick={leave}>
      <Undo2 /> {t("page.solve.reasons.back_button")}
    </button>
  );
}
