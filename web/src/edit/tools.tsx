import { FlipVertical2, Minus, Plus, Redo2, RotateCw, Scaling, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dir, Edit } from "quadrille/internal";

import { Button, IconButton, Select, Switch } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { Prose } from "../ui/remarks";
import type { Editing } from "./editing";

const SIDES: [side: Dir, line: string][] = [
  ["up", "row at the top"],
  ["down", "row at the bottom"],
  ["left", "column on the left"],
  ["right", "column on the right"],
];

/** What the pointer makes, and the buttons that stand in for the keys. */
export function Tools({ editing }: { editing: Editing }): JSX.Element {
  const { toolbox, tool, can_undo, can_redo } = editing.screen.value.view;
  const [isResizing, setResizing] = useState(false);
  const sending = (edit: Edit) => () => editing.send(edit);
  return (
    <div class="tools" role="group" aria-label="Tools">
      {toolbox.tools.length > 1 && (
        <Switch
          label="What a tap or a drag makes"
          options={toolbox.tools.map(([name], index) => [index, name])}
          value={tool}
          onChange={(index) => editing.send({ "choose-tool": index })}
        />
      )}
      <p class="detail tip">{toolbox.tools[tool]?.[1]}</p>
      {toolbox.pad.length > 0 && (
        <div class="pad" role="group" aria-label="Keys">
          {toolbox.pad.map(([label, key]) => (
            <Button
              key={label}
              class={label.length === 1 ? "digit" : undefined}
              label={label}
              onClick={() => editing.press(key)}
            />
          ))}
        </div>
      )}
      <div class="commands">
        <Button icon={Undo2} label="Undo" disabled={!can_undo} onClick={sending("undo")} />
        <Button icon={Redo2} label="Redo" disabled={!can_redo} onClick={sending("redo")} />
        <Button icon={RotateCw} label="Rotate" onClick={sending("rotate")} />
        <Button icon={FlipVertical2} label="Mirror" onClick={sending("mirror")} />
        {toolbox.can_resize && (
          <Button icon={Scaling} label="Resize" onClick={() => setResizing(true)} />
        )}
      </div>
      {isResizing && <ResizeDialog editing={editing} onClose={() => setResizing(false)} />}
    </div>
  );
}

function ResizeDialog({
  editing,
  onClose,
}: {
  editing: Editing;
  onClose: () => void;
}): JSX.Element {
  const { size, message } = editing.screen.value.view;
  return (
    <Dialog title="Resize" onClose={onClose}>
      <p role="status">
        {size.cols} columns and {size.rows} rows.{" "}
        {message && "refusal" in message && <Prose text={message.refusal} />}
      </p>
      <ul class="rows sides">
        {SIDES.map(([side, line]) => (
          <li key={side}>
            <div>A {line}</div>
            <IconButton
              icon={Minus}
              label={`Remove a ${line}`}
              onClick={() => editing.send({ resize: [side, -1] })}
            />
            <IconButton
              icon={Plus}
              label={`Add a ${line}`}
              onClick={() => editing.send({ resize: [side, 1] })}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function Settings({ editing }: { editing: Editing }): JSX.Element {
  const { view } = editing.screen.value;
  const { settings, symmetries } = view.toolbox;
  return (
    <section class="card settings" aria-label="Settings">
      {symmetries.length > 0 && (
        <Select
          label="Symmetry"
          options={symmetries.map((name, index) => [String(index), name])}
          value={String(view.symmetry)}
          onChange={(index) => editing.send({ "choose-symmetry": Number(index) })}
        />
      )}
      {settings.map(({ key, label, value, values }) => (
        <Select
          key={key}
          label={label}
          options={values.map((it) => [it, it])}
          value={value}
          onChange={(chosen) => editing.send({ set: [key, chosen] })}
        />
      ))}
      {(["title", "author"] as const).map((key) => (
        <label key={key} class="field name">
          {key === "title" ? "Title" : "Author"}
          <input
            value={view[key]}
            onInput={(event) => editing.send({ set: [key, event.currentTarget.value] })}
          />
        </label>
      ))}
    </section>
  );
}
