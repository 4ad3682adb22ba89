import { type Genre, genres } from "../../wasm/quadrille";

let known: Genre[] | undefined;

export function allGenres(): Genre[] {
  return (known ??= genres().sort((a, b) => a.name.localeCompare(b.name, "en")));
}

export function findGenre(id: string): Genre | undefined {
  return allGenres().find((genre) => genre.id === id);
}
