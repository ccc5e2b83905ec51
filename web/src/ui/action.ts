import { useRef, useState } from "preact/hooks";
import { asError } from "../api/client";

/** Runs something that can fail, and keeps the failure to show. A double click runs it once, unless `overlapping`. */
export function useAction({ overlapping = false } = {}) {
  const [state, setState] = useState<{ busy?: boolean; done?: boolean; error?: Error }>({});
  const running = useRef(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current && !overlapping) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({ done: true });
    } catch (thrown) {
      setState({ error: asError(thrown) });
    }
    running.current = false;
  }
  return { ...state, run, forget: () => setState({}) };
}
