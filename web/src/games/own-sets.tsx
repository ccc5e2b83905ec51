import type { Schema } from "../api/client";
import { everyGoal, type Filter, filterQuery } from "../filters/query";
import { grouped } from "../ui/format";
import "./own-sets.css";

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
  const names: Record<SetName, string> = {
    mistakes: mine ? "My mistakes" : "Mistakes",
    missed: "Chances missed",
    found: "Chances found",
  };
  return (
    <div class="own-sets">
      {(Object.keys(names) as SetName[]).map((set) => {
        const label = (
          <>
            <strong>{grouped(counts[set])}</strong> {names[set]}
          </>
        );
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
