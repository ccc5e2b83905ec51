import type { Schema } from "../api/client";
import { FilterButton } from "../filters/filter-button";
import { describeFilter, useFilter } from "../filters/query";
import { useMode } from "../modes/mode";
import { me } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { Stat } from "../ui/parts";
import { t } from "../words/words";
import { Trainer } from "./trainer";

const difficulties: Record<Schema["Difficulty"], string> = {
  easiest: t("page.solve.rated_trainer.difficulties_easiest"),
  easier: t("page.solve.rated_trainer.difficulties_easier"),
  normal: t("page.solve.rated_trainer.difficulties_normal"),
  harder: t("page.solve.rated_trainer.difficulties_harder"),
  hardest: t("page.solve.rated_trainer.difficulties_hardest"),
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
        aria-label={t("page.solve.rated_trainer.difficulty_next_puzzle_spoken")}
        title={t("page.solve.rated_trainer.difficulty_next_puzzle_title")}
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
        <Stat label={t("page.solve.rated_trainer.your_rating_label")}>
          {Math.round(rating)}{" "}
          {!settled && <small>{t("page.solve.rated_trainer.rating_is_provisional")}</small>}
        </Stat>
      }
    />
  );
}
