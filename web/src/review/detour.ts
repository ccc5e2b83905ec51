import { useEffect, useState } from "preact/hooks";

/** A view that takes the game's place for a while. It is a step in the history, so Back returns to the game. */
export function useDetour<T>() {
  const [detour, setDetour] = useState<T>();
  useEffect(() => {
    const end = () => setDetour(undefined);
    addEventListener("popstate", end);
    return () => removeEventListener("popstate", end);
  }, []);
  function take(taken: T) {
    history.pushState(null, "");
    setDetour(taken);
  }
  function leave() {
    // At once, or a double click would go back twice.
    setDetour(undefined);
    history.back();
  }
  return [detour, take, leave] as const;
}
