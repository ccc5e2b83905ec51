import { useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Trainer } from "../solve/trainer";
import { themeNamed } from "../state/themes";
import { Loaded } from "../ui/load";
import { sentences, t } from "../words/words";
import { InsightsPage, useInsights } from "./page";

function Drill({ finding: { sentence, puzzles, group } }: { finding: Schema["Finding"] }) {
  const [done, setDone] = useState(0);
  const puzzle = puzzles[done];
  const stage = puzzle
    ? t("page.insights.drill.own_position", { number: done + 1, total: puzzles.length })
    : t("page.insights.drill.now_other_players_positions");
  return (
    <Trainer
      key={puzzle}
      title={group.theme ? themeNamed(group.theme).title : group.title}
      request={{ mode: "practice", puzzle, filter: !puzzle && group.theme ? { themes: [group.theme] } : {} }}
      controls={
        <a class="button quiet" href="/games/insights">
          {t("page.insights.drill.insights_button")}
        </a>
      }
      note={sentences(sentence, stage)}
      onNext={puzzle ? () => setDone(done + 1) : undefined}
    />
  );
}

/** Trains one finding: the player's own positions, and then puzzles like them. */
export function DrillPage({ finding }: { finding: string }) {
  return (
    <Loaded from={useInsights()}>
      {({ findings }) => {
        const found = findings.find(({ group }) => group.key === finding);
        // New games may have put another in its place.
        return found ? <Drill finding={found} /> : <InsightsPage />;
      }}
    </Loaded>
  );
}
