import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { to } from "../addresses";
import { allGenres, findGenre } from "../engine/genres";
import { drafts } from "../storage/drafts";
import { useRecords } from "../storage/records";
import { Select } from "../ui/buttons";
import { Page } from "../ui/page";
import { StoredList, formatDay } from "../ui/stored-list";

export function SetPage(): JSX.Element {
  return (
    <Page title="Set a puzzle">
      <p class="lead">
        As you draw, the editor says whether the puzzle has exactly one solution, shows what your
        clues force, and suggests what to change.
      </p>
      <div class="columns">
        <BlankForm />
        <StoredList
          title="Your drafts"
          noun="draft"
          records={drafts}
          items={useRecords(drafts)}
          describe={({ genre, key, heading, updated }) => ({
            name: heading,
            detail: formatDay(updated),
            href: to.edit(genre, { draft: key }),
          })}
        />
      </div>
    </Page>
  );
}

function BlankForm(): JSX.Element {
  const [genre, setGenre] = useState(allGenres()[0]?.id ?? "");
  const [typed, setTyped] = useState<string>();
  const side = findGenre(genre)?.usual_side;
  const size = side ? (typed ?? `${side}x${side}`) : undefined;
  const start = (event: Event): void => {
    event.preventDefault();
    location.hash = to.edit(genre, { size });
  };
  return (
    <form class="form card" onSubmit={start}>
      <h2>A blank board</h2>
      <Select
        label="Genre"
        options={allGenres().map(({ id, name }) => [id, name])}
        value={genre}
        onChange={setGenre}
      />
      {size !== undefined && (
        <label class="field">
          Columns and rows, such as 12x8
          <input required value={size} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      )}
      <button class="primary">Start</button>
      <a class="button" href={to.openToEdit}>
        Start from a link or a file
      </a>
    </form>
  );
}
