import { Play, RotateCcw, Undo2 } from "lucide-preact";
import type { Schema } from "../api/client";
import { useKeys } from "../ui/keys";
import type { Step } from "./lines";
import { Moves, revealBoard } from "./moves";
import type { Viewer } from "./viewer";
import "./reasons.css";

type Reason = Schema["Reason"];

const tones = { threat: "warn", allows: "bad", achieves: "good" };

/** Leaves out what the page says elsewhere. */
export const untold = (reasons: Reason[] = [], told: Reason[] = []): Reason[] =>
  reasons.filter(({ text }) => !told.some((other) => other.text.includes(text)));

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
              {reason.text}{" "}
              <span class="reason-cue">
                {current ? <RotateCcw /> : <Play />}
                {current ? "Again" : "Show"}
              </span>
            </button>
            {current && <Moves solver={viewer} line={onShow.line} label="The line on the board" />}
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
      <Undo2 /> Back
    </button>
  );
}
