import type { Signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "./buttons";
import { Prose } from "./remarks";

/** A message that stays until it is dismissed. */
export function Notice({ text }: { text: Signal<string | undefined> }): JSX.Element | null {
  const [card, shown] = [useRef<HTMLElement>(null), text.value];
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [card, shown]);
  if (!shown) return null;
  return (
    <section ref={card} class="card notice">
      <p>
        <Prose text={shown} />
      </p>
      <IconButton icon={X} label="Dismiss" onClick={() => (text.value = undefined)} />
    </section>
  );
}
