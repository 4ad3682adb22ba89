import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import { type Edit, Editor, type EditorView, type Findings, type Key } from "quadrille/internal";

import { Typing } from "../board/keys";
import { inWorker, keepWorkerReady } from "../engine/workers";
import { type StoredDraft, drafts, newDraftKey } from "../storage/drafts";
import { Slot } from "../storage/slot";
import { storageChanges } from "../storage/store";
import { describeError } from "../ui/remarks";

const MOVED = "Another version of this draft was in storage, so this one is saved beside it.";

interface Screen {
  view: EditorView;
  board: string;
}

function screenOf(editor: Editor): Screen {
  const [view, board] = editor.screen();
  return { view, board };
}

/** The last draft that was shown, so that a test game does not cost its undo history. */
let latest: Editing | undefined;

/** One draft on the page: it passes edits to the library, saves them, and has them judged. */
export class Editing {
  readonly screen: Signal<Screen>;
  /** They are for the draft as it stands, or there are none yet. */
  readonly findings = signal<Findings | undefined>(undefined);
  /** Something about the saving or the slow work that the setter must know. */
  readonly notice = signal<string | undefined>(undefined);
  readonly slot: Slot<StoredDraft>;
  #editor: Editor;
  #saved: string;
  #task = "";
  #inspecting = new AbortController();
  readonly #typing = new Typing();

  /** A blank board is stored only once it is edited. */
  static blank(genre: string, size: string | undefined): Editing {
    return new Editing(newDraftKey(genre), () => Editor.blank(genre, size));
  }

  static stored(key: string): Editing {
    if (latest?.slot.key === key && latest.slot.current()) return latest;
    return new Editing(key, () => {
      throw new Error("this browser does not have it; a draft stays where it was made");
    });
  }

  private constructor(key: string, otherwise: () => Editor) {
    const tell = (): void => void (this.notice.value = MOVED);
    this.slot = new Slot(drafts, key, (draft) => ({ draft }), tell);
    const stored = this.slot.takeNews();
    this.#editor = stored ? new Editor(stored.text) : otherwise();
    this.#saved = this.#editor.save();
    this.screen = signal(screenOf(this.#editor));
  }

  /** For what only reads the draft. */
  get editor(): Pick<Editor, "task" | "symmetry" | "save" | "puzzle"> {
    return this.#editor;
  }

  /** Keeps the draft judged until the function that it returns is called. */
  open(): () => void {
    Editing.#remember(this);
    const unsubscribe = storageChanges.subscribe(() => this.#followOtherTabs());
    this.#inspectIfChanged();
    return () => {
      unsubscribe();
      this.#inspecting.abort();
      this.#task = "";
    };
  }

  static #remember(editing: Editing): void {
    latest = editing;
  }

  send(...edits: Edit[]): void {
    for (const edit of edits) this.#editor.handle(edit);
    this.#inspectIfChanged();
    this.screen.value = screenOf(this.#editor);
    const text = this.#editor.save();
    if (text !== this.#saved) this.#store(text);
  }

  press(key: Key): void {
    this.send(...this.#typing.inputsFor(key));
  }

  save(): void {
    this.#store(this.#editor.save());
  }

  #store(text: string): void {
    const { genre, heading } = this.screen.peek().view;
    const isNew = !drafts.has(this.slot.key);
    this.#saved = text;
    this.slot.save({ genre, heading, text, updated: Date.now() });
    if (isNew) this.slot.showAddress();
  }

  #followOtherTabs(): void {
    try {
      const stored = this.slot.takeNews();
      if (!stored) return;
      this.#editor = new Editor(stored.text);
      [this.#saved, this.#task] = [this.#editor.save(), ""];
      this.send();
    } catch {
      this.slot.moveAside();
      this.save();
    }
  }

  #inspectIfChanged(): void {
    const task = this.#editor.task();
    if (task === this.#task) return;
    this.#task = task;
    this.findings.value = undefined;
    this.#inspecting.abort();
    this.#inspecting = new AbortController();
    void this.#inspect(task, this.#inspecting);
    // For the next edit, which may have to end this worker.
    keepWorkerReady();
  }

  async #inspect(task: string, running: AbortController): Promise<void> {
    const show = (findings: Findings): void => {
      if (running.signal.aborted) return;
      this.#editor.show(findings);
      this.findings.value = findings;
      this.screen.value = screenOf(this.#editor);
    };
    try {
      show(await inWorker(running.signal, (engine) => engine.inspect(task, proxy(show))));
    } catch (error) {
      if (!running.signal.aborted) this.notice.value = describeError(error);
    }
    // The earlier stages come by another channel, and so may come after the last.
    running.abort();
  }
}
