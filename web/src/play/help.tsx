import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { rules } from "quadrille/internal";
import { to } from "../addresses";
import { Dialog } from "../ui/dialog";
import { Figures } from "../ui/picture";
import { KeyList, RuleList } from "../ui/rules";
import { commonKeys } from "./keys";
import { describePuzzle } from "./names";
import type { Play } from "./play";

export function HelpDialog({ play, onClose }: { play: Play; onClose: () => void }): JSX.Element {
  const { genre } = play.puzzle;
  const { figures } = useMemo(() => rules(genre), [genre]);
  const view = play.beside.value;
  const { bindings, tools } = view;
  return (
    <Dialog title="Rules and keys" onClose={onClose}>
      <p class="detail">{describePuzzle(play.puzzle).detail}</p>
      <RuleList rules={play.rules()} />
      <Figures figures={figures} />
      <p>
        {tools.tip} The genre’s page has its <a href={to.genre(genre)}>techniques</a>.
      </p>
      <KeyList keys={[...bindings, ...commonKeys(view)]} />
    </Dialog>
  );
}
