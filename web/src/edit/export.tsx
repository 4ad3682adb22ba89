import { Download, Link } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { read } from "quadrille/internal";

import { absolute } from "../addresses";
import { type ReportingJob, useJob } from "../engine/use-job";
import { Busy } from "../ui/busy";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Failure, Remarks } from "../ui/remarks";
import { TextToShare } from "../ui/share";
import type { Editing } from "./editing";
import { toPng } from "./png";

interface Exported {
  link?: string;
  warnings?: string[];
}

type Export = ReportingJob<Exported>;

/** A draft that is no puzzle says why better than the readers of files can. */
function puzzleOf(editing: Editing): string {
  const findings = editing.findings.peek();
  if (findings?.standing === "unfinished") throw new Error(findings.sentences.join(" "));
  return editing.editor.puzzle();
}

/** Where the site plays the draft. It throws if that is no puzzle yet. */
export function playAddress(editing: Editing): string {
  const [reading] = read(new TextEncoder().encode(puzzleOf(editing)), {}, 1);
  if (!reading?.puzzle) throw new Error(reading?.errors[0]?.text);
  return reading.puzzle.address;
}

function fileName(editing: Editing): string {
  const { title, genre } = editing.screen.peek().view;
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? genre
  );
}

function asLink(editing: Editing, to: "link" | "penpa"): Export {
  return async (engine) => {
    const { link, warnings, message, verdict } = await engine.link(puzzleOf(editing), to);
    if (!link) throw new Error(message ?? `the verdict is ${verdict ?? ""}`);
    return { link, warnings };
  };
}

function asPicture(editing: Editing, format: "svg" | "png", solution: boolean): Export {
  return async (engine) => {
    const { svg, warnings, message } = await engine.draw(puzzleOf(editing), {
      svg: true,
      solution,
    });
    if (!svg) throw new Error(message ?? warnings?.at(-1));
    download(fileName(editing), format, format === "svg" ? svg : await toPng(svg));
    return { warnings };
  };
}

/** Until it is unique, a draft keeps the `?` of its regions, for `quadrille complete`. */
function asFile(editing: Editing): Export {
  const isDraft = editing.findings.peek()?.standing !== "unique";
  return () => {
    download(fileName(editing), "toml", editing.editor[isDraft ? "save" : "puzzle"]());
    return Promise.resolve({});
  };
}

export function ExportDialog({
  editing,
  onClose,
}: {
  editing: Editing;
  onClose: () => void;
}): JSX.Element {
  const [job, setJob] = useState<Export>();
  const [withSolution, setWithSolution] = useState(false);
  const { result, error } = useJob(job);
  const findings = editing.findings.value;
  const doing = (make: () => Export) => () => setJob(make);
  const here: Export = () => Promise.resolve({ link: absolute(playAddress(editing)) });
  const warnings = [
    ...(findings?.standing === "unique"
      ? []
      : [`${findings?.headline ?? "It is not verified yet"}.`]),
    ...(result?.warnings ?? []),
  ];
  return (
    <Dialog title="Export" onClose={onClose}>
      <div class="buttons even" role="group" aria-label="Links">
        <Button icon={Link} label="To play here" onClick={doing(() => here)} />
        <Button icon={Link} label="puzz.link" onClick={doing(() => asLink(editing, "link"))} />
        <Button icon={Link} label="Penpa+" onClick={doing(() => asLink(editing, "penpa"))} />
      </div>
      <div class="buttons even" role="group" aria-label="Files">
        <Button icon={Download} label="TOML" onClick={doing(() => asFile(editing))} />
        <Button
          icon={Download}
          label="SVG"
          onClick={doing(() => asPicture(editing, "svg", withSolution))}
        />
        <Button
          icon={Download}
          label="PNG"
          onClick={doing(() => asPicture(editing, "png", withSolution))}
        />
      </div>
      <label>
        <input
          type="checkbox"
          checked={withSolution}
          onChange={() => setWithSolution(!withSolution)}
        />{" "}
        Draw the solution in the pictures
      </label>
      {job && !result && error === undefined && <Busy text="Exporting…" />}
      {error !== undefined && <Failure error={error} />}
      {warnings.length > 0 && (
        <div>
          <Remarks kind="Warning" remarks={warnings.map((text) => ({ text, excerpt: null }))} />
        </div>
      )}
      {result?.link && <TextToShare key={result.link} text={result.link} />}
    </Dialog>
  );
}
