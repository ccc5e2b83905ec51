// A link is typed and edited by hand, so its filter is checked before a page asks for puzzles by it.
import { themes } from "../state/themes";
import { t } from "../words/words";
import { everyGoal, markNames } from "./query";

const numberKeys = ["min_rating", "max_rating", "min_moves", "max_moves"];

const largestNumber = 10_000;

const shortened = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** A link's query without its wrong parts, and what was wrong with each. */
export class CheckedQuery {
  readonly faults: string[] = [];
  readonly rest: URLSearchParams;
  readonly lacksCollection: boolean;

  /** Without `collections`, which are those that the user can open, any id passes. */
  constructor(query: Record<string, string>, collections?: number[]) {
    this.rest = new URLSearchParams(query);
    this.checkList("themes", (typed) =>
      themes.value.some(({ name }) => name.toLowerCase() === typed.toLowerCase()),
    );
    this.checkList("goals", (typed) => typed === "all" || everyGoal.some((goal) => goal === typed));
    for (const key of numberKeys) this.checkNumber(key);
    this.checkRange("rating");
    this.checkRange("moves");
    this.lacksCollection = !this.checkCollection(collections);
    this.checkMark();
  }

  private drop(fault: string, ...keys: string[]): void {
    this.faults.push(fault);
    for (const key of keys) this.rest.delete(key);
  }

  private checkList(key: "themes" | "goals", isKnown: (typed: string) => boolean): void {
    const names = [...new Set(this.rest.get(key)?.split(","))].filter(Boolean);
    for (const name of names)
      if (!isKnown(name))
        this.drop(t("page.filters.faults.unknown_name", { list: key, typed: shortened(name) }), key);
    const known = names.filter(isKnown);
    if (known.length > 0) this.rest.set(key, known.join(","));
  }

  private checkNumber(key: string): void {
    const typed = this.rest.get(key);
    if (!typed || (/^\d+$/.test(typed) && Number(typed) <= largestNumber)) return;
    this.drop(
      t("page.filters.faults.not_a_number", { field: key, most: largestNumber, typed: shortened(typed) }),
      key,
    );
  }

  private checkRange(range: "rating" | "moves"): void {
    const [lowKey, highKey] = [`min_${range}`, `max_${range}`];
    const [low, high] = [this.rest.get(lowKey), this.rest.get(highKey)];
    if (low && high && Number(low) > Number(high))
      this.drop(t("page.filters.faults.reversed_range", { range, low, high }), lowKey, highKey);
  }

  private checkCollection(collections: number[] | undefined): boolean {
    const typed = this.rest.get("collection");
    if (!typed || (/^[1-9]\d{0,14}$/.test(typed) && (collections?.includes(Number(typed)) ?? true)))
      return true;
    this.drop(t("page.filters.faults.collection_been_deleted_not"), "collection", "mark");
    return false;
  }

  private checkMark(): void {
    const typed = this.rest.get("mark");
    if (!typed) return;
    if (!Object.hasOwn(markNames, typed))
      this.drop(
        t("page.filters.faults.unknown_mark", {
          found: "found",
          missed: "missed",
          allowed: "allowed",
          typed: shortened(typed),
        }),
        "mark",
      );
    else if (!this.rest.get("collection"))
      this.drop(t("page.filters.faults.mark_without_collection", { typed }), "mark");
  }
}
