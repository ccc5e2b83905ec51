import { CircleCheck } from "lucide-preact";
import { ApiError } from "../api/client";
import { Trainer } from "../solve/trainer";
import { Empty, Stat } from "../ui/parts";
import { t } from "../words/words";
import { held, readDevice } from "./device";
import { PackedArbiter } from "./packed-arbiter";
import { type PackedSet, setsOf } from "./sets";

function findSet(id: string): PackedSet | undefined {
  const { pack, done } = held.value;
  return pack && setsOf(pack, done).find((set) => set.id === id);
}

/** The set's next puzzle, or the one that was left half done. */
async function openIn(id: string): Promise<PackedArbiter> {
  await readDevice();
  const { pack, draft } = held.value;
  const [next, ...rest] = findSet(id)?.puzzles ?? [];
  if (!pack || !next) throw new ApiError(t("page.offline.set.nothing_left_title"), "finished");
  const isLeftOpen = draft && [next, ...rest].some(({ puzzle }) => puzzle === draft.puzzle.puzzle);
  return new PackedArbiter(pack, isLeftOpen ? draft : { pack: pack.id, puzzle: next, moves: [], time_ms: 0 });
}

export function OfflineSetPage({ id }: { id: string }) {
  const set = findSet(id);
  const back = (
    <a class="button" href="/offline">
      {t("page.offline.set.others_button")}
    </a>
  );
  return (
    <Trainer
      title={set?.name ?? t("page.offline.title")}
      request={() => openIn(id)}
      controls={!!set?.puzzles.length && back}
      stats={set && <Stat label={t("page.offline.set.left_label")}>{set.puzzles.length}</Stat>}
      note={t("page.offline.set.unrated_and_sent_later")}
      finished={
        <Empty icon={CircleCheck} title={t("page.offline.set.nothing_left_title")} actions={back}>
          {t("page.offline.set.results_are_kept")}
        </Empty>
      }
    />
  );
}
