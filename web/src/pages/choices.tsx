import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Genre, levels } from "quadrille/internal";
import { to, today } from "../addresses";
import { changeSettings, settings } from "../storage/settings";
import { Switch } from "../ui/buttons";

const OTHER = "other";

export function SizeAndLevel({
  genre,
  usualSide,
}: {
  genre: Genre;
  usualSide: number;
}): JSX.Element {
  const sides = [...new Set([6, 8, usualSide, usualSide + 4])].sort((a, b) => a - b);
  const sizes = sides.map((side) => [`${side}x${side}`, `${side}×${side}`] as const);
  const last = settings.peek().choices[genre.id];
  const [size, setSize] = useState(last?.size ?? `${usualSide}x${usualSide}`);
  const [level, setLevel] = useState(last?.level ?? levels()[0]);
  const [isTyped, setTyped] = useState(!sizes.some(([listed]) => listed === size));

  const chooseSize = (chosen: string): void => {
    setTyped(chosen === OTHER);
    if (chosen !== OTHER) setSize(chosen);
  };
  const play = (event: Event): void => {
    event.preventDefault();
    changeSettings({ choices: { ...settings.value.choices, [genre.id]: { size, level } } });
    location.hash = to.newPuzzle(genre.id, { size, level });
  };
  return (
    <form class="form" onSubmit={play}>
      <div class="field">
        <span aria-hidden="true">Size</span>
        <Switch
          label="Size"
          options={[...sizes, [OTHER, "Other"]]}
          value={isTyped ? OTHER : size}
          onChange={chooseSize}
        />
      </div>
      {isTyped && (
        <label class="field">
          Columns and rows, such as 12x8
          <input required value={size} onInput={(event) => setSize(event.currentTarget.value)} />
        </label>
      )}
      <div class="field levels">
        <span aria-hidden="true">Level</span>
        <Switch
          label="Level"
          options={levels().map((it) => [it, it] as const)}
          value={level}
          onChange={setLevel}
        />
      </div>
      <button class="primary">New puzzle</button>
    </form>
  );
}

/** For a genre that is played for a score, at one size. */
export function ScoredChoices({ genre }: { genre: Genre }): JSX.Element {
  return (
    <ul class="rows">
      {genre.has_daily && (
        <Choice
          href={to.daily(today())}
          title="The field of the day"
          detail="The same for everyone, and scored"
        />
      )}
      <Choice
        href={to.newPuzzle(genre.id, {})}
        title="A new field"
        detail="Scored, so with no hints"
      />
      <Choice
        href={to.newPuzzle(genre.id, { practice: true })}
        title="Practice"
        detail="With the advisor and its heat map"
      />
    </ul>
  );
}

function Choice({ href, title, detail }: Record<"href" | "title" | "detail", string>): JSX.Element {
  return (
    <li>
      <a href={href}>
        <strong>{title}</strong>
        <span class="detail">{detail}</span>
      </a>
    </li>
  );
}
