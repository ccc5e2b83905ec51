import type { LucideIcon } from "lucide-preact";
import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { Schema } from "../api/client";

export type Standing = Pick<Schema["Me"], "rating" | "rd" | "settled">;

/** All that the shared pages know of a way to train. Its first page is at `/` and its key. */
export interface Mode {
  name: string;
  /** Its pages, by their routes. Each gets its route's parameters. */
  pages: Record<string, FunctionComponent<{ id: string }>>;
  /** Its card on the home page. With one, it is in the Train menu too. */
  card?: { icon: LucideIcon; text: string };
  /** The menu counts the reviews that are due beside it. */
  showsDue?: boolean;
  /** Where a past attempt's "Next puzzle" leads, if not to the first page. */
  nextPuzzle?: string;
  /** The user's rating in it, if it has one. */
  standing?: (user: Schema["Me"]) => Standing;
  /** Its attempts move the puzzles' ratings too. */
  ratesPuzzles?: boolean;
  /** The time is scored against a par, or hidden until the end. Otherwise it is only shown. */
  clock?: "par" | "hidden";
  hints?: boolean;
  /** An open puzzle shows the link to itself. */
  linksPuzzle?: boolean;
}

export type Modes = Record<Schema["Mode"], Mode>;

/** The registry imports the modes' pages, so whatever those import gets it from here. */
export const ModesContext = createContext<Modes | undefined>(undefined);

export function useModes(): Modes {
  const modes = useContext(ModesContext);
  if (!modes) throw new TypeError("The modes are known only inside the routes.");
  return modes;
}

export const useMode = (key: Schema["Mode"]): Mode => useModes()[key];

export const listModes = (modes: Modes): (Mode & { key: Schema["Mode"] })[] =>
  Object.entries(modes).map(([key, mode]) => ({ ...mode, key: key as Schema["Mode"] }));
