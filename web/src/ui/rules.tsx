import type { JSX } from "preact";

export function RuleList({ rules }: { rules: string[] }): JSX.Element {
  return (
    <ul class="rules">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

export function KeyList({ keys }: { keys: [keys: string, meaning: string][] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(([names, meaning]) => (
        <div key={names}>
          <dt>{names}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the outlines of a hint mean. */
export function Legend(): JSX.Element {
  return (
    <p class="legend detail">
      <span class="reason">the reason</span>
      <span class="conclusion">what follows</span>
      <span>r3c5 is row 3, column 5</span>
    </p>
  );
}
