import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { Button, IconButton } from "./buttons";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, [dialog]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={(event) => {
        if (event.target === dialog.current) onClose();
      }}
    >
      <div class="dialog">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="buttons">
        <Button class="primary" label={action} onClick={confirm} />
        <Button label="Cancel" onClick={dialog.onClose} />
      </div>
    </Dialog>
  );
}
