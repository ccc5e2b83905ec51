import { api, type Schema, unwrap } from "../api/client";
import { type Load, useInterval, useLoad } from "../ui/load";

/** The user's decks, fetched again when a review falls due, and often enough to count the minutes to it. */
export function useDecks(): Load<{ decks: Schema["Deck"][] }> {
  const load = useLoad(() => unwrap(api.GET("/api/v1/decks")));
  const wait = Math.min(...(load.data?.decks ?? []).map(({ next_review: at = Infinity }) => at)) - Date.now();
  const minute = 60_000;
  useInterval(load.reload, wait < minute ? minute / 12 : wait < 24 * 60 * minute ? minute : undefined);
  return load;
}
