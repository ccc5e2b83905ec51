import type { Schema } from "../api/client";
import { FilterButton } from "../filters/filter-button";
import { describeFilter, useFilter } from "../filters/query";
import { useMode } from "../modes/mode";
import { me } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { Stat } from "../ui/parts";
import { Trainer } from "./trainer";

const difficulties: Record<Schema["Difficulty"], string> = {
  easiest: "Easiest",
  easier: "Easier",
  normal: "Normal",
  harder: "Harder",
  hardest: "Hardest",
};

interface Props {
  mode: Schema["Mode"];
  filterNote: string;
}

/** The page of a mode that has a rating. */
export function RatedTrainer({ mode, filterNote }: Props) {
  const { name, standing } = useMode(mode);
  const { rating, settled } = standing?.(me()) ?? me();
  const filter = useFilter();
  const { run, error } = useAction({ overlapping: true });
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
      <FilterButton path={`/${mode}`} note={filterNote} />
    </>
  );
  return (
    <Trainer
      title={name}
      request={{ mode, filter }}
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
