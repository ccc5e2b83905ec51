import { BookOpen, CalendarCheck, Layers, type LucideIcon, Sparkles, Swords } from "lucide-preact";
import type { Schema } from "../api/client";
import { unsentMoves } from "../solve/unsent-moves";
import { fromNow, shortDate } from "../ui/format";
import { t } from "../words/words";
import { type KeptPack, nowIn } from "./device";

/** A part of the pack that can be trained by itself. A puzzle of today's plan is in two. */
export interface PackedSet {
  id: string;
  name: string;
  icon: LucideIcon;
  /** Those that can be done now, in order. */
  puzzles: Schema["PackedPuzzle"][];
  note?: string;
}

export function setsOf(pack: KeptPack, done: Set<string>): PackedSet[] {
  // One that was being solved when the connection went is the server's to finish.
  const begun = unsentMoves().map(({ puzzle }) => puzzle);
  const left = pack.puzzles.filter(({ puzzle }) => !done.has(puzzle) && !begun.includes(puzzle));
  const ofKind = (wanted: Schema["PackedPuzzle"]["kind"]) => left.filter(({ kind }) => kind === wanted);
  const isDue = ({ due = 0 }: Schema["PackedPuzzle"]) => due <= nowIn(pack);
  const coming = ofKind("review").filter((review) => !isDue(review));
  const firstComing = Math.min(...coming.map(({ due = 0 }) => due - pack.skew));
  return [
    ...pack.homework.map(({ id, name, due }) => ({
      id: `homework-${id}`,
      name,
      icon: BookOpen,
      puzzles: left.filter(({ assignment }) => assignment === id),
      note: due === undefined ? undefined : t("page.classes.homework.due_date", { date: shortDate(due) }),
    })),
    {
      id: "today",
      name: t("page.offline.sets.todays_plan"),
      icon: CalendarCheck,
      puzzles: left.filter((puzzle) => puzzle.in_plan),
    },
    {
      id: "reviews",
      name: t("page.offline.sets.reviews"),
      icon: Layers,
      puzzles: ofKind("review").filter(isDue),
      note:
        coming.length > 0
          ? t("page.offline.sets.reviews_to_come", { count: coming.length, when: fromNow(firstComing) })
          : undefined,
    },
    { id: "mistakes", name: t("page.offline.sets.my_mistakes"), icon: Swords, puzzles: ofKind("mistake") },
    { id: "fresh", name: t("page.offline.sets.new_puzzles"), icon: Sparkles, puzzles: ofKind("fresh") },
  ];
}
