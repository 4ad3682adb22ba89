import { CircleHelp, Ellipsis, Pause, Play as PlayIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";

import { absolute, pathOf, to } from "../addresses";
import { isForControl } from "../board/keys";
import { settings } from "../storage/settings";
import { Button, IconButton } from "../ui/buttons";
import { Confirm } from "../ui/dialog";
import { BoardHeader } from "../ui/page";
import { ShareDialog } from "../ui/share";
import { useKeys } from "../ui/use-keys";
import { HelpDialog } from "./help";
import { Menu } from "./menu";
import { describePuzzle } from "./names";
import type { Play } from "./play";
import { formatTime } from "./timer";

export type DialogName = "help" | "menu" | "link" | "restart";

/** `draft` is the key of the draft that is being tested, if one is. */
export function Header({ play, draft }: { play: Play; draft: string | null }): JSX.Element {
  const [dialog, setDialog] = useState<DialogName>();
  const close = (): void => setDialog(undefined);
  useKeys(
    useCallback((event) => {
      const isUsed = event.key === "?" && !isForControl(event);
      if (isUsed) setDialog("help");
      return isUsed;
    }, []),
  );
  const { genre } = play.puzzle;
  const { title, detail } = describePuzzle(play.puzzle);
  return (
    <>
      <BoardHeader
        title={title}
        detail={detail}
        back={
          draft
            ? { href: to.edit(genre, { draft }), label: "Back to the editor" }
            : { href: to.genre(genre), label: `More ${title}` }
        }
      >
        <Clock play={play} />
        <IconButton icon={CircleHelp} label="Rules and keys" onClick={() => setDialog("help")} />
        <IconButton icon={Ellipsis} label="Menu" onClick={() => setDialog("menu")} />
      </BoardHeader>
      {dialog === "help" && <HelpDialog play={play} onClose={close} />}
      {dialog === "menu" && <Menu play={play} show={setDialog} />}
      {dialog === "link" && (
        <ShareDialog
          title="Share this puzzle"
          text={absolute(pathOf(play.puzzle))}
          onClose={close}
        />
      )}
      {dialog === "restart" && (
        <Confirm
          title="Start again?"
          action="Start again"
          onConfirm={() => play.restart()}
          onClose={close}
        >
          Your marks, their history and your time will be cleared.
        </Confirm>
      )}
    </>
  );
}

function Clock({ play }: { play: Play }): JSX.Element | null {
  const { scoring, ending } = play.beside.value;
  if (scoring !== "none") return <span class="tag">{scoring}</span>;
  if (!settings.value.showsTimer || ending) return null;
  const [isPaused, time] = [play.isPaused.value, formatTime(play.timer.shown.value)];
  return (
    <Button
      class="clock quiet"
      icon={isPaused ? PlayIcon : Pause}
      label={time}
      aria-label={`${time}, ${isPaused ? "paused" : "pause"}`}
      onClick={() => play.setPaused(!isPaused)}
    />
  );
}
