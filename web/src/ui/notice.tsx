import type { Signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";

import { IconButton } from "./buttons";
import { Prose } from "./remarks";

/** A message that stays until it is dismissed. */
export function Notice({ text }: { text: Signal<string | undefined> }): JSX.Element | null {
  if (!text.value) return null;
  return (
    <section class="card notice">
      <p role="alert">
        <Prose text={text.value} />
      </p>
      <IconButton icon={X} label="Dismiss" onClick={() => (text.value = undefined)} />
    </section>
  );
}
