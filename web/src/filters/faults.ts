// A link is typed and edited by hand, so its filter is checked before a page asks for puzzles by it.
import { themes } from "../state/themes";
import { grouped } from "../ui/format";
import { everyGoal, markNames } from "./query";

const numberNames = {
  min_rating: "lowest rating",
  max_rating: "highest rating",
  min_moves: "fewest moves",
  max_moves: "most moves",
};

const largestNumber = 10_000;

const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** A link's query without its wrong parts, and what was wrong with each. */
export class CheckedQuery {
  readonly faults: string[] = [];
  readonly rest: URLSearchParams;
  readonly lacksCollection: boolean;

  /** Without `collections`, which are those that the user can open, any id passes. */
  constructor(query: Record<string, string>, collections?: number[]) {
    this.rest = new URLSearchParams(query);
    this.checkList("themes", "theme", (typed) =>
      themes.value.some(({ name }) => name.toLowerCase() === typed.toLowerCase()),
    );
    this.checkList("goals", "goal", (typed) => typed === "all" || everyGoal.some((goal) => goal === typed));
    for (const [key, name] of Object.entries(numberNames)) this.checkNumber(key, name);
    this.checkRange("min_rating", "max_rating", "The lowest rating is above the highest");
    this.checkRange("min_moves", "max_moves", "The fewest moves are more than the most");
    this.lacksCollection = !this.checkCollection(collections);
    this.checkMark();
  }

  private drop(fault: string, ...keys: string[]): void {
    this.faults.push(fault);
    for (const key of keys) this.rest.delete(key);
  }

  private checkList(key: string, noun: string, isKnown: (typed: string) => boolean): void {
    const names = [...new Set(this.rest.get(key)?.split(","))].filter(Boolean);
    for (const name of names) if (!isKnown(name)) this.drop(`There is no ${noun} ${quoted(name)}.`, key);
    const known = names.filter(isKnown);
    if (known.length > 0) this.rest.set(key, known.join(","));
  }

  private checkNumber(key: string, name: string): void {
    const typed = this.rest.get(key);
    if (!typed || (/^\d+$/.test(typed) && Number(typed) <= largestNumber)) return;
    this.drop(
      `The ${name} must be a whole number from 0 to ${grouped(largestNumber)}, not ${quoted(typed)}.`,
      key,
    );
  }

  private checkRange(lowKey: string, highKey: string, fault: string): void {
    const [low, high] = [this.rest.get(lowKey), this.rest.get(highKey)];
    if (low && high && Number(low) > Number(high)) this.drop(`${fault}: ${low} to ${high}.`, lowKey, highKey);
  }

  private checkCollection(collections: number[] | undefined): boolean {
    const typed = this.rest.get("collection");
    if (!typed || (/^[1-9]\d{0,14}$/.test(typed) && (collections?.includes(Number(typed)) ?? true)))
      return true;
    this.drop("Its collection has been deleted, or is not shared with you.", "collection", "mark");
    return false;
  }

  private checkMark(): void {
    const typed = this.rest.get("mark");
    if (!typed) return;
    if (!Object.hasOwn(markNames, typed))
      this.drop(`A player’s chances are “found”, “missed” or “allowed”, not ${quoted(typed)}.`, "mark");
    else if (!this.rest.get("collection"))
      this.drop(`It asks for a player’s ${quoted(typed)} chances, but names no collection of games.`, "mark");
  }
}
