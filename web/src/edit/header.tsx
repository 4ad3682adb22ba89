import { CircleHelp, Download, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rules } from "quadrille/internal";

import { to, withQuery } from "../addresses";
import { KEY_HELP } from "../board/keys";
import { findGenre } from "../engine/genres";
import { Button, IconButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { BoardHeader } from "../ui/page";
import { describeError } from "../ui/remarks";
import { KeyList, RuleList } from "../ui/rules";
import type { Editing } from "./editing";
import { ExportDialog, playAddress } from "./export";

function testPlay(editing: Editing): void {
  try {
    const address = playAddress(editing);
    editing.save();
    location.hash = withQuery(address, { practice: true, draft: editing.slot.key });
  } catch (error) {
    editing.notice.value = describeError(error);
  }
}

export function Header({ editing }: { editing: Editing }): JSX.Element {
  const [dialog, setDialog] = useState<"help" | "export">();
  const close = (): void => setDialog(undefined);
  const { genre, title, size } = editing.screen.value.view;
  return (
    <>
      <BoardHeader
        title={findGenre(genre)?.name ?? genre}
        detail={`${title || "Draft"} · ${size.cols}×${size.rows}`}
        back={{ href: to.set, label: "Your drafts" }}
      >
        <IconButton icon={CircleHelp} label="Rules and keys" onClick={() => setDialog("help")} />
        <Button
          class="quiet"
          icon={Play}
          label="Test"
          aria-label="Test-play"
          onClick={() => testPlay(editing)}
        />
        <Button class="quiet" icon={Download} label="Export" onClick={() => setDialog("export")} />
      </BoardHeader>
      {dialog === "help" && <HelpDialog editing={editing} onClose={close} />}
      {dialog === "export" && <ExportDialog editing={editing} onClose={close} />}
    </>
  );
}

function HelpDialog({ editing, onClose }: { editing: Editing; onClose: () => void }): JSX.Element {
  const { genre, toolbox } = editing.screen.value.view;
  return (
    <Dialog title="Rules and keys" onClose={onClose}>
      <RuleList rules={useMemo(() => rules(genre).rules, [genre])} />
      <p>
        The faint marks are what your clues force. Orange outlines show where solutions differ, red
        ones what is at fault, and blue ones where an early draft fails or which clues are spare.
      </p>
      <KeyList keys={[...toolbox.bindings, ...Object.values(KEY_HELP)]} />
    </Dialog>
  );
}
