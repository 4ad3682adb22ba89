// Taking puzzles in: pasted, chosen or dropped.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "quadrille/internal";

import { allGenres } from "../engine/genres";

const MOST_MEBIBYTES = 64;
const PASTED = "Pasted text";

/** What the input may not say for itself. An empty text leaves it to the input. */
export interface Hints {
  genre: string;
  stars: string;
}

export const NO_HINTS: Hints = { genre: "", stars: "" };

/** The bytes of `file` and the options to read them with. It throws if there are too many. */
export async function contentsOf(file: File, hints: Hints): Promise<[Uint8Array, Options]> {
  if (file.size > MOST_MEBIBYTES << 20) {
    throw new Error(`the file ${file.name} is longer than the limit of ${MOST_MEBIBYTES} MiB`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`the browser cannot read ${file.name}; if it is a folder, choose its files`);
  });
  const stars = hints.stars ? Number(hints.stars) : undefined;
  return [new Uint8Array(bytes), { name: file.name, genre: hints.genre || undefined, stars }];
}

interface DropZoneProps {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function DropZone({ onFiles, children }: DropZoneProps): JSX.Element {
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  };
  return (
    <div class="drop-zone" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      {children}
    </div>
  );
}

interface FileFormProps {
  action: string;
  hints: Hints;
  onHints: (hints: Hints) => void;
  onFiles: (files: File[]) => void;
  /** Says whether it took the text, which is otherwise made a file. */
  takesText?: (text: string) => boolean;
  /** Tells that file from those of earlier texts. */
  textNumber?: number;
}

export function FileForm(props: FileFormProps): JSX.Element {
  const { action, hints, onHints, onFiles, takesText, textNumber = 1 } = props;
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = textNumber > 1 ? `${PASTED} (${textNumber})` : PASTED;
    if (!takesText?.(text)) onFiles([new File([text], name)]);
  };
  return (
    <form class="form card" onSubmit={submit}>
      <label class="field">
        Link or text
        <textarea
          required
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <HintFields hints={hints} onChange={onHints} />
      <div class="buttons">
        <button class="primary">{action}</button>
        <label class="button">
          Choose files…
          <input
            class="hidden"
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              if (input.files?.length) onFiles([...input.files]);
              // So that the same file can be chosen again once it is corrected.
              input.value = "";
            }}
          />
        </label>
      </div>
    </form>
  );
}

function HintFields({
  hints,
  onChange,
}: {
  hints: Hints;
  onChange: (hints: Hints) => void;
}): JSX.Element {
  return (
    <details open={Boolean(hints.genre || hints.stars)}>
      <summary>If it does not name its genre or its stars</summary>
      <div class="buttons">
        <label class="field">
          <span>
            Genre (<code>--genre</code>)
          </span>
          <select
            value={hints.genre}
            onChange={(event) => onChange({ ...hints, genre: event.currentTarget.value })}
          >
            <option value="">As it says</option>
            {allGenres().map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>
            Stars in a row (<code>--stars</code>)
          </span>
          <input
            type="number"
            min={1}
            value={hints.stars}
            onChange={(event) => onChange({ ...hints, stars: event.currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}
