import type { JSX } from "preact";

import { Button } from "./buttons";

interface BusyProps {
  text: string;
  progress?: string;
  onCancel?: () => void;
}

/** Says that slow work is under way. It fades in, so that quick work does not flash it. */
export function Busy({ text, progress, onCancel }: BusyProps): JSX.Element {
  return (
    <div class="busy">
      <p role="status">{text}</p>
      <progress aria-label={text} />
      {progress && <p class="detail">{progress}</p>}
      {onCancel && <Button label="Cancel" onClick={onCancel} />}
    </div>
  );
}
