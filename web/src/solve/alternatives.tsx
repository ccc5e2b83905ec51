import { useState } from "preact/hooks";
import { numberedLine, numberedMove } from "../chess/notation";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import { type Line, lineThrough, openingSteps } from "./lines";
import { Moves } from "./moves";
import type { Solver } from "./solver";

const shownAtFirst = 3;

/** Where a line leaves another: "Instead of 31.Rc8+", or off the main line "After 31.Rd8+ Re8, instead of…". */
function placeOf({ steps, branchesAt }: Line, lines: Line[]): string {
  const before = steps.slice(0, branchesAt);
  const parent = lineThrough(lines, before);
  const replaced = parent?.steps[branchesAt]?.ply;
  const move = replaced ? numberedMove(replaced) : "…";
  if (parent === lines[0]) return t("page.solve.alternatives.instead_of_move", { move });
  const line = numberedLine(before.slice(openingSteps).flatMap(({ ply }) => ply ?? []));
  return t("page.solve.alternatives.after_line_instead_move", { line, move });
}

/** The other ways to solve it: the user's own first, then those that leave the solution soonest. */
export function Alternatives({ solver, lines }: { solver: Solver; lines: Line[] }) {
  const [all, setAll] = useState(false);
  const taken = lineThrough(lines, solver.played.value);
  const rank = (line: Line) => (line === taken ? 0 : line.branchesAt);
  const others = lines.slice(1).sort((left, right) => rank(left) - rank(right));
  const places = new Map<string, Line[]>();
  for (const line of all ? others : others.slice(0, shownAtFirst)) {
    const place = placeOf(line, lines);
    places.set(place, [...(places.get(place) ?? []), line]);
  }
  return (
    <div class="stack tight">
      <h3>{t("page.solve.alternatives.also_correct_heading")}</h3>
      {[...places].map(([place, members]) => (
        <div key={place}>
          <p class="muted small">{place}</p>
          {members.map((line) => (
            <div key={line} class="row spread">
              <Moves solver={solver} line={line} label={t("page.solve.alternatives.alternative_spoken")} />
              {line === taken && <Badge tone="accent">{t("page.solve.alternatives.your_line_badge")}</Badge>}
            </div>
          ))}
        </div>
      ))}
      {!all && others.length > shownAtFirst && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("page.solve.alternatives.show_all_button", { lines: others.length })}
        </button>
      )}
    </div>
  );
}
