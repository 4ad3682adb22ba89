import { useLayoutEffect } from "preact/hooks";

/** Hears every key on the page. `listener` says whether it used the key. */
export function useKeys(listener: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (listener(event)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [listener]);
}
