import type { Schema } from "../api/client";
import { everyGoal, type Filter, filterQuery } from "../filters/query";
import "./own-sets.css";
import type { ComponentChildren } from "preact";
import { rich } from "../words/words";

const filters = {
  mistakes: { mark: "missed", goals: everyGoal },
  missed: { mark: "missed" },
  found: { mark: "found" },
} satisfies Record<string, Filter>;

type SetName = keyof typeof filters;

export const setLink = (collection: number, set: SetName): string =>
  `/puzzle${filterQuery({ collection, ...filters[set] })}`;

/** What a collection holds for the player of its games. Each count starts exactly its set. */
export function OwnSets({ collection: { id, mine, counts } }: { collection: Schema["Collection"] }) {
  if (!counts || counts.mistakes + counts.found === 0) return null;
  const labels: Record<SetName, ComponentChildren> = {
    mistakes: mine
      ? rich("page.games.own_sets.my_mistakes_button", { count: counts.mistakes })
      : rich("page.games.own_sets.mistakes_button", { count: counts.mistakes }),
    missed: rich("page.games.own_sets.missed_button", { count: counts.missed }),
    found: rich("page.games.own_sets.found_button", { count: counts.found }),
  };
  return (
    <div class="own-sets">
      {(Object.keys(labels) as SetName[]).map((set) => {
        const label = labels[set];
        return counts[set] > 0 ? (
          <a key={set} class={`button ${set === "mistakes" ? "primary" : ""}`} href={setLink(id, set)}>
            {label}
          </a>
        ) : (
          <button key={set} type="button" class="button" disabled>
            {label}
          </button>
        );
      })}
    </div>
  );
}
