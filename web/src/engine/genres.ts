import { type Genre, siteGenres } from "quadrille/internal";

let known: Genre[] | undefined;

export function allGenres(): Genre[] {
  return (known ??= siteGenres().sort((a, b) => a.name.localeCompare(b.name, "en")));
}

export function findGenre(id: string): Genre | undefined {
  return allGenres().find((genre) => genre.id === id);
}
