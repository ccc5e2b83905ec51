import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { asError } from "../api/client";
import { t } from "../words/words";
import { Notice } from "./parts";

export interface Load<T> {
  data?: T;
  error?: Error;
  reload: () => void;
}

const pollInterval = 1500;

/** Fetches when the component appears, and again and again for as long as `pollWhile` holds. */
export function useLoad<T>(load: () => Promise<T>, pollWhile?: (data: T) => boolean): Load<T> {
  const [state, setState] = useState<{ data?: T; error?: Error }>({});
  const latest = useRef({ load, request: 0 });
  latest.current.load = load;

  const reload = useCallback(() => {
    const request = ++latest.current.request;
    const keep = (update: Parameters<typeof setState>[0]) =>
      request === latest.current.request && setState(update);
    latest.current.load().then(
      (data) => keep({ data }),
      (thrown) => keep(({ data }) => ({ data, error: asError(thrown) })),
    );
  }, []);
  useEffect(reload, [reload]);

  const polling = state.data !== undefined && pollWhile?.(state.data);
  useInterval(reload, polling ? pollInterval : undefined);
  return { ...state, reload };
}

export function useInterval(action: () => void, milliseconds: number | undefined): void {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (milliseconds === undefined) return undefined;
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

export function Loaded<T>({ from, children }: { from: Load<T>; children: (data: T) => ComponentChildren }) {
  return (
    <>
      {from.error && (
        <div class="row">
          <Notice error={from.error} />
          <button type="button" class="button" onClick={from.reload}>
            {t("page.ui.load.try_again_button")}
          </button>
        </div>
      )}
      {from.data !== undefined
        ? children(from.data)
        : !from.error && <p class="loading">{t("page.ui.load.loading")}</p>}
    </>
  );
}
