import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A ref whose element takes the focus when it appears, without scrolling the board away. */
export function useFocusOnMount<T extends HTMLElement>(wanted = true): RefObject<T> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (wanted) element.current?.focus({ preventScroll: true });
  }, [wanted]);
  return element;
}
