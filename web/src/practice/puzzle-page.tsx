import { useLocation } from "preact-iso/router";
import { FilterButton } from "../filters/filter-button";
import { describeFilter, useFilter } from "../filters/query";
import { Trainer } from "../solve/trainer";
import { Badge } from "../ui/parts";
import { t } from "../words/words";

/** Practice: the puzzle that the address names, or one after another that fit its filter. */
export function PuzzlePage({ id }: { id?: string }) {
  const { route } = useLocation();
  const filter = useFilter();
  return (
    <Trainer
      title={t("page.practice.puzzle.practice_title")}
      request={{ mode: "practice", puzzle: id, filter }}
      controls={
        <>
          <Badge>{t("page.practice.puzzle.unrated_badge")}</Badge>
          <FilterButton path="/puzzle" />
        </>
      }
      note={describeFilter(filter)}
      onNext={id ? () => route("/puzzle") : undefined}
    />
  );
}
