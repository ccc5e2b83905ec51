import { useLayoutEffect } from "preact/hooks";

/** Whether a key belongs to the browser, a field or a dialog rather than to the page. */
function isTaken(event: KeyboardEvent): boolean {
  const inField = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return event.ctrlKey || event.metaKey || event.altKey || !!inField;
}

export function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const filtered = (event: KeyboardEvent) => isTaken(event) || listener(event);
    document.addEventListener("keydown", filtered);
    return () => document.removeEventListener("keydown", filtered);
  });
}

/** Page-wide shortcuts, by `KeyboardEvent.key`. */
export function useKeys(actions: Record<string, () => void>): void {
  useKeyDown((event) => {
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
