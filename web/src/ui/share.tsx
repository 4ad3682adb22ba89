import { Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button } from "./buttons";
import { Dialog } from "./dialog";

interface ShareProps {
  title: string;
  text: string;
  onClose: () => void;
}

export function ShareDialog({ title, text, onClose }: ShareProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <TextToShare text={text} />
    </Dialog>
  );
}

export function TextToShare({ text }: { text: string }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      setOutcome("This browser will not copy it, so please select it and copy it yourself.");
    }
  };
  // It also fails when the player only closes the system's sheet.
  const share = (): void => void navigator.share({ text }).catch(() => undefined);
  return (
    <>
      <textarea
        readOnly
        rows={5}
        aria-label="Text to share"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <Button class="primary" icon={Copy} label="Copy" onClick={() => void copy()} />
        {"share" in navigator && <Button icon={Share2} label="Send…" onClick={share} />}
        <p class="detail" role="status">
          {outcome}
        </p>
      </div>
    </>
  );
}
