import { useEffect, useRef } from "preact/hooks";
import { useInterval } from "../ui/load";
import { me, refreshMe } from "./me";

const hour = 3_600_000;

/** Fetches the user again on each page, on coming back to the tab, and when a review falls due. */
export function useFreshMe(url: string): void {
  const wait = me().next_due_in_ms;
  useInterval(refreshMe, wait === undefined ? undefined : Math.min(wait + 500, hour));
  const shownUrl = useRef(url);
  useEffect(() => {
    if (shownUrl.current !== url) refreshMe();
    shownUrl.current = url;
    const refreshIfShown = () => document.hidden || refreshMe();
    document.addEventListener("visibilitychange", refreshIfShown);
    return () => document.removeEventListener("visibilitychange", refreshIfShown);
  }, [url]);
}
