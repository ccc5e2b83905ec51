import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { notated } from "../chess/notation";
import { FilterFields } from "../filters/fields";
import { readFilter } from "../filters/query";
import { useAction } from "../ui/action";
import { TextArea, verbatim } from "../ui/form";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { inClass } from "./calls";

type Candidate = Schema["SetPuzzle"];

/** The ids that were ticked or pasted in a form's `Picker`. */
export const pickedIn = (data: FormData): string[] =>
  [...data.getAll("picked").map(String), ...String(data.get("links")).split(/[\s,;]+/)].filter(Boolean);

/** Fields for picking puzzles by hand. What is ticked stays through further searches. */
export function Picker({ classId, repeats }: { classId: string; repeats: boolean }) {
  const [shown, setShown] = useState<Candidate[]>();
  const [picked, setPicked] = useState<Candidate[]>([]);
  const { run, error, busy } = useAction();
  const isPicked = ({ puzzle }: Candidate) => picked.some((other) => other.puzzle === puzzle);
  async function search(form: HTMLFormElement | null) {
    const body = { filter: readFilter(new FormData(form ?? undefined)), repeats };
    const { puzzles } = await unwrap(
      api.POST("/api/v1/classes/{class}/candidates", { params: inClass(classId), body }),
    );
    setShown([...picked, ...puzzles.filter((found) => !isPicked(found))]);
  }
  const toggle = (candidate: Candidate) =>
    setPicked(
      isPicked(candidate)
        ? picked.filter(({ puzzle }) => puzzle !== candidate.puzzle)
        : [...picked, candidate],
    );
  return (
    <>
      <FilterFields />
      <div class="row">
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={({ currentTarget }) => run(() => search(currentTarget.form))}
        >
          {t("page.classes.picker.show_puzzles_button")}
        </button>
        <span class="muted" role="status">
          {shown &&
            (shown.length > 0
              ? t("page.classes.picker.picked", { puzzles: picked.length })
              : t("page.classes.picker.no_puzzle_matches"))}
        </span>
      </div>
      <Notice error={error} />
      {shown && (
        <div class="candidates">
          {shown.map((candidate) => (
            <label key={candidate.puzzle} class="stack tight">
              <Diagram {...candidate} />
              <span class="toggle small">
                <input
                  type="checkbox"
                  name="picked"
                  value={candidate.puzzle}
                  checked={isPicked(candidate)}
                  onChange={() => toggle(candidate)}
                />
                {Math.round(candidate.rating)}: {notated(candidate.solution)}
              </span>
            </label>
          ))}
        </div>
      )}
      <TextArea
        label={t("page.classes.picker.paste_links_puzzles_label")}
        name="links"
        rows={2}
        hint={t("page.classes.picker.their_ids_lichess_link_hint")}
        {...verbatim}
      />
    </>
  );
}
