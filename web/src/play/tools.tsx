import { Check, GitBranch, Lightbulb, Redo2, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";

import type { GameInput, GameView } from "quadrille";
import type { Viewport } from "../board/viewport";
import { Button, Switch } from "../ui/buttons";
import { Pieces } from "./pieces";
import type { Play } from "./play";

type DigitMode = Extract<GameInput, "toggle-candidates" | "toggle-ruling-out"> | undefined;

const DIGIT_MODES: [DigitMode, string][] = [
  [undefined, "Write"],
  ["toggle-candidates", "Candidate"],
  ["toggle-ruling-out", "Rule out"],
];

/** The buttons that stand in for the keys. */
export function Tools({ play, viewport }: { play: Play; viewport: Viewport }): JSX.Element | null {
  const view = play.beside.value;
  const { buttons, digits, keys } = view.tools;
  if (view.ending) return null;
  return (
    <fieldset class="tools" aria-label="Tools" disabled={play.isPaused.value}>
      {buttons && (
        <Switch
          label="What a tap or a drag makes"
          options={[
            [false, buttons[0]],
            [true, buttons[1]],
          ]}
          value={play.isSwapped.value}
          onChange={(isSwapped) => (play.isSwapped.value = isSwapped)}
        />
      )}
      {view.pieces.length > 0 && <Pieces play={play} viewport={viewport} />}
      {digits.length + keys.length > 0 && (
        <div class={digits.length > 0 ? "pad" : "buttons even"}>
          {digits.map((digit) => (
            <Button
              key={digit}
              class="digit"
              label={String(digit)}
              onClick={() => play.type(digit)}
            />
          ))}
          {keys.map(([label, key]) => (
            <Button
              key={label}
              label={label}
              onClick={() => {
                play.pressTool(key);
                // Where Enter answers the question.
                if (play.screen.peek().question) viewport.focus();
              }}
            />
          ))}
        </div>
      )}
      {digits.length > 0 && <DigitModes play={play} view={view} />}
      <Commands play={play} view={view} />
    </fieldset>
  );
}

function DigitModes({ play, view }: { play: Play; view: GameView }): JSX.Element {
  const ruling = view.is_ruling_out ? "toggle-ruling-out" : undefined;
  const mode: DigitMode = view.is_noting_candidates ? "toggle-candidates" : ruling;
  const change = (wanted: DigitMode): void => {
    const toggle = wanted ?? mode;
    if (toggle && wanted !== mode) play.send(toggle);
  };
  return <Switch label="What a digit does" options={DIGIT_MODES} value={mode} onChange={change} />;
}

function Commands({ play, view }: { play: Play; view: GameView }): JSX.Element {
  const sending = (input: GameInput) => () => play.send(input);
  return (
    <div class="commands">
      <Button icon={Undo2} label="Undo" disabled={!view.can_undo} onClick={sending("undo")} />
      <Button icon={Redo2} label="Redo" disabled={!view.can_redo} onClick={sending("redo")} />
      {view.branches !== null && (
        <Button icon={GitBranch} label="Branch" onClick={sending("start-branch")} />
      )}
      {Boolean(view.branches) && (
        <>
          <Button
            class="branch"
            icon={Check}
            label="Keep"
            title={`Keep branch ${view.branches ?? ""}`}
            onClick={sending("keep-branch")}
          />
          <Button
            class="branch"
            icon={X}
            label="Drop"
            title={`Drop branch ${view.branches ?? ""}`}
            onClick={sending("drop-branch")}
          />
        </>
      )}
      {view.scoring !== "scored" && (
        <Button
          icon={Lightbulb}
          label={view.scoring === "practice" ? "Advisor" : "Hint"}
          onClick={sending(view.scoring === "practice" ? "hint" : "graded-hint")}
        />
      )}
    </div>
  );
}
