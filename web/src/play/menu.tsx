import { Download, Link, ListChecks, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";

import { changeSettings, settings } from "../storage/settings";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { downloadGame } from "../ui/download";
import { ThemeSwitch } from "../ui/page";
import { StepsLink } from "./cards";
import type { DialogName } from "./header";
import type { Play } from "./play";

interface MenuProps {
  play: Play;
  /** Shows another dialog in its place, or none. */
  show: (dialog: DialogName | undefined) => void;
}

export function Menu({ play, show }: MenuProps): JSX.Element {
  const { scoring, ending, shows_faults } = play.screen.value.view;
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
          onClick={closing(() => downloadGame(play.puzzle.name, play.savedGame()))}
        />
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
