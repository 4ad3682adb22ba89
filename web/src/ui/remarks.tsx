import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";

import type { Remark } from "quadrille/internal";

/** The library's message as a sentence. */
export function describeError(error: unknown): string {
  const text = (error as { message?: string } | undefined)?.message ?? String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** A message, with what it has between backticks as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]*)`/);
  return <>{parts.map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

export function Remarks({
  remarks,
  kind,
}: {
  remarks: Remark[];
  kind: "Error" | "Warning";
}): JSX.Element {
  const Icon = kind === "Error" ? CircleAlert : TriangleAlert;
  return (
    <>
      {remarks.map(({ text, excerpt }, index) => (
        <div key={index} class={`remark ${kind.toLowerCase()}`}>
          <Icon size={20} role="img" aria-label={kind} />
          <div>
            <p>
              <Prose text={text} />
            </p>
            {excerpt && (
              <pre>
                {excerpt[0]}
                <mark>{excerpt[1]}</mark>
                {excerpt[2]}
              </pre>
            )}
          </div>
        </div>
      ))}
    </>
  );
}

export function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <div role="alert">
      <Remarks kind="Error" remarks={[{ text: describeError(error), excerpt: null }]} />
    </div>
  );
}
