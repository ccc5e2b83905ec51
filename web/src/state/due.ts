import { useEffect, useRef } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { useInterval } from "../ui/load";
import { loginEnded } from "./login";
import { me, setMe } from "./me";

const hour = 3_600_000;

/** Only these fields, as a setting may be on its way to the server. If it fails, the old ones will do. */
export function refreshDue(): void {
  unwrap(api.GET("/api/v1/me")).then(
    ({ due, next_due_in_ms, login_ended: ended = false }) => {
      loginEnded.value = ended;
      if (!ended) setMe({ ...me(), due, next_due_in_ms });
    },
    () => {},
  );
}

/** The number of reviews due. It follows the time, and what is done on other pages and in other tabs. */
export function useDue(url: string): number {
  const { due, next_due_in_ms: wait } = me();
  useInterval(refreshDue, wait === undefined ? undefined : Math.min(wait + 500, hour));
  const shownUrl = useRef(url);
  useEffect(() => {
    const refreshIfShown = () => document.hidden || refreshDue();
    if (shownUrl.current !== url) refreshDue();
    shownUrl.current = url;
    document.addEventListener("visibilitychange", refreshIfShown);
    return () => document.removeEventListener("visibilitychange", refreshIfShown);
  }, [url]);
  return due;
}
