import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { to } from "../addresses";
import { Board } from "../board/board";
import type { Pen } from "../board/gestures";
import { inputFor, isForControl } from "../board/keys";
import { BoardLayout } from "../board/layout";
import { Viewport } from "../board/viewport";
import { Notice } from "../ui/notice";
import { FailurePage } from "../ui/page";
import { Failure } from "../ui/remarks";
import { useKeys } from "../ui/use-keys";
import { Completing } from "./completing";
import { Editing } from "./editing";
import { FindingsCard, Verdict } from "./findings";
import { Header } from "./header";
import { Settings, Tools } from "./tools";

export function EditPage({ genre, query }: { genre: string; query: URLSearchParams }): JSX.Element {
  const [opened] = useState(() => {
    const key = query.get("draft");
    try {
      return key ? Editing.stored(key) : Editing.blank(genre, query.get("size") ?? undefined);
    } catch (error) {
      return { error };
    }
  });
  if (opened instanceof Editing) return <Editor editing={opened} />;
  return (
    <FailurePage title="This draft cannot be opened" back={to.set}>
      <Failure error={opened.error} />
    </FailurePage>
  );
}

function Editor({ editing }: { editing: Editing }): JSX.Element {
  const [viewport] = useState(() => new Viewport());
  useLayoutEffect(() => editing.open(), [editing]);
  const { view } = editing.screen.value;
  return (
    <div class="play editor" data-progress={editing.findings.value?.progress ?? "none"}>
      <Header editing={editing} />
      <BoardLayout
        size={view.size}
        viewport={viewport}
        board={<EditedBoard editing={editing} viewport={viewport} />}
        caption={<Verdict editing={editing} />}
      >
        <Tools editing={editing} />
        <div class="cards" aria-live="polite">
          <Notice text={editing.notice} />
        </div>
        <div class="cards">
          <FindingsCard editing={editing} />
          <Completing editing={editing} />
          <Settings editing={editing} />
        </div>
      </BoardLayout>
    </div>
  );
}

function penFor(editing: Editing): Pen {
  return {
    press: (at, isSecond) => editing.send({ "press-at": [isSecond ? "secondary" : "primary", at] }),
    drag: (path) => editing.send(...path.map((at) => ({ "drag-to": at }))),
    release: () => editing.send("release"),
    cancel: () => editing.send("cancel-drag"),
  };
}

function EditedBoard({ editing, viewport }: { editing: Editing; viewport: Viewport }): JSX.Element {
  const pen = useMemo(() => penFor(editing), [editing]);
  useKeys(
    useCallback(
      (event) => {
        const sign = /^[?#]$/.test(event.key) ? { key: { letter: event.key } } : undefined;
        const input = isForControl(event) ? undefined : (sign ?? inputFor(event));
        if (!input) return false;
        if (typeof input === "object" && "key" in input) editing.press(input.key);
        else editing.send(input);
        viewport.focus();
        if (viewport.zoom.peek() > 1) viewport.revealCursor();
        return true;
      },
      [editing, viewport],
    ),
  );
  const picture = useComputed(() => editing.screen.value.board);
  const { size, cursor } = editing.screen.value.view;
  return (
    <>
      <Board
        picture={picture}
        label={`The board, ${size.rows} rows by ${size.cols} columns. The arrow keys move.`}
        viewport={viewport}
        pen={pen}
        showsCursor
      />
      <div class="hidden">
        <p aria-live="polite" aria-atomic="true" id="cursor">
          {cursor}
        </p>
      </div>
    </>
  );
}
