import { useLayoutEffect } from "preact/hooks";

/** Whether a key belongs to the browser, a field or a dialog rather than to the page. */
function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea")) return true;
  // A list has no use for letters that the page wants, and an empty field none for arrows.
  if (target instanceof HTMLSelectElement) return key.length > 1;
  if (!(target instanceof HTMLInputElement)) return false;
  return !(target.type === "text" && target.value === "" && /^Arrow/.test(key));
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
