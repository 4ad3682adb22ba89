import { Download, Link, ListChecks, Pencil, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { read } from "quadrille/internal";

import { importDraft } from "../storage/drafts";
import { changeSettings, settings } from "../storage/settings";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { ThemeSwitch } from "../ui/page";
import { StepsLink } from "./cards";
import type { DialogName } from "./header";
import type { Play } from "./play";

interface MenuProps {
  play: Play;
  /** Shows another dialog in its place, or none. */
  show: (dialog: DialogName | undefined) => void;
}

function editCopy({ puzzle }: Play): void {
  const draft = read(new TextEncoder().encode(puzzle.text), {}, 1)[0]?.draft;
  if (draft) location.hash = importDraft(draft);
}

export function Menu({ play, show }: MenuProps): JSX.Element {
  const { scoring, ending, shows_faults } = play.screen.value;
  const { showsTimer } = settings.value;
  const close = (): void => show(undefined);
  const closing = (action: () => void) => () => {
    close();
    action();
  };
  return (
    <Dialog title="Menu" onClose={close}>
      <div class="menu">
        {!ending && !play.isPaused.value && (
          <Button
            icon={ListChecks}
            label="What is still to do?"
            onClick={closing(() => play.send("show-remaining"))}
          />
        )}
        {scoring !== "scored" && <StepsLink play={play} />}
        <Button icon={Link} label="Share this puzzle" onClick={() => show("link")} />
        <Button
          icon={Download}
          label="Export the game"
          onClick={closing(() => download(play.puzzle.name, "toml", play.savedGame()))}
        />
        {scoring !== "scored" && (
          <Button icon={Pencil} label="Edit a copy" onClick={() => editCopy(play)} />
        )}
        {scoring !== "scored" && (
          <Button icon={RotateCcw} label="Start again" onClick={() => show("restart")} />
        )}
        {!ending && (
          <label>
            <input
              type="checkbox"
              checked={shows_faults}
              disabled={play.isPaused.value}
              onChange={() => play.toggleFaults()}
            />
            Show broken rules
          </label>
        )}
        {scoring === "none" && (
          <label>
            <input
              type="checkbox"
              checked={showsTimer}
              onChange={() => changeSettings({ showsTimer: !showsTimer })}
            />
            Show the timer
          </label>
        )}
      </div>
      <ThemeSwitch />
    </Dialog>
  );
}
