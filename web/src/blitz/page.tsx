import type { Schema } from "../api/client";
import { FilterButton } from "../filters/filter-button";
import { describeFilter, useFilter } from "../filters/query";
import { Trainer } from "../solve/trainer";
import { me } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { Stat } from "../ui/parts";

const difficulties: Record<Schema["Difficulty"], string> = {
  easiest: "Easiest",
  easier: "Easier",
  normal: "Normal",
  harder: "Harder",
  hardest: "Hardest",
};

export function BlitzPage() {
  const filter = useFilter();
  const { run, error } = useAction({ overlapping: true });
  const { rating, settled } = me();
  const controls = (
    <>
      <select
        aria-label="Difficulty of the next puzzle"
        title="Difficulty of the next puzzle"
        value={settings.value.difficulty}
        onChange={({ currentTarget }) =>
          run(() => changeSettings({ difficulty: currentTarget.value as Schema["Difficulty"] }))
        }
      >
        {Object.entries(difficulties).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <FilterButton
        path="/blitz"
        note="Blitz by theme is unrated. A rated puzzle that you have begun stays open, with its clock running, and comes first in any Blitz without a theme."
      />
    </>
  );
  return (
    <Trainer
      title="Blitz"
      request={{ mode: "blitz", filter }}
      controls={controls}
      note={error?.message ?? describeFilter(filter)}
      stats={
        <Stat label="Your rating">
          {Math.round(rating)} {!settled && <small>provisional</small>}
        </Stat>
      }
    />
  );
}
