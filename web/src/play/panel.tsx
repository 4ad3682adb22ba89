import type { JSX } from "preact";

import { type Row, colourOf } from "quadrille/internal";
import type { Play } from "./play";

interface Group {
  heading: Row;
  rows: Row[];
}

/** The rows under each heading, without those that the pieces' own buttons stand for. */
function grouped(panel: Row[]): Group[] {
  const groups: Group[] = [];
  for (const row of panel) {
    if (row.is_heading) groups.push({ heading: row, rows: [] });
    else if (row.number === null && row.text) groups.at(-1)?.rows.push(row);
  }
  return groups;
}

/** What stands beside the board: in Ondulo the cost and the signals, and later the review. */
export function Panel({ play }: { play: Play }): JSX.Element {
  const { panel, legend } = play.beside.value;
  return (
    <>
      {grouped(panel).map(({ heading, rows }, index) => (
        <section key={index} class={rows.length > 0 ? "panel" : "panel headline"}>
          <h2>{heading.text}</h2>
          {heading.cells.length > 0 ? (
            <Table heading={heading} rows={rows} />
          ) : (
            rows.length > 0 && <List rows={rows} />
          )}
        </section>
      ))}
      {legend && <p class="panel detail">{legend}</p>}
    </>
  );
}

function Words({ row }: { row: Row }): JSX.Element {
  return (
    <>
      {row.colour && <span class="swatch" style={{ background: colourOf(row.colour) }} />}
      {row.text}
    </>
  );
}

function List({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <ul>
      {rows.map((row, index) => (
        <li key={index}>
          <Words row={row} />
        </li>
      ))}
    </ul>
  );
}

function Table({ heading, rows }: Group): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {["move", ...heading.cells].map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">
              <Words row={row} />
            </th>
            {row.cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
