import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";

import { type Genre, emblem } from "quadrille/internal";
import { to, today } from "../addresses";
import { allGenres } from "../engine/genres";
import { type Previewed, previewed } from "../engine/previews";
import { type ReportingJob, useJob } from "../engine/use-job";
import { describeProgress, games } from "../storage/games";
import { useRecords } from "../storage/records";
import { Page } from "../ui/page";
import { Tile } from "../ui/picture";
import { GameTiles } from "./games";

const MOST_TO_RESUME = 4;
const DAY_MS = 86_400_000;
const DAILY_LEVEL = "medium";

export function HomePage(): JSX.Element {
  const toResume = useRecords(games)
    .filter((game) => !game.isOver)
    .slice(0, MOST_TO_RESUME);
  const emblems = useMemo(() => allGenres().map((genre) => ({ genre, svg: emblem(genre.id) })), []);
  return (
    <Page title="Logic puzzles that teach you">
      <p class="lead">
        Endless puzzles at your level, each with exactly one solution. When you are stuck, a hint
        tells you why.
      </p>
      <section>
        <h2>Today</h2>
        <ul class="tiles wide">
          <DailyPuzzle date={today()} />
          <DailyField date={today()} />
        </ul>
      </section>
      {toResume.length > 0 && (
        <section>
          <h2>Carry on</h2>
          <GameTiles games={toResume} />
        </section>
      )}
      <section>
        <h2>Genres</h2>
        <ul class="tiles">
          {emblems.map(({ genre, svg }) => (
            <Tile key={genre.id} href={to.genre(genre.id)} svg={svg} title={genre.name} />
          ))}
        </ul>
      </section>
    </Page>
  );
}

/** The genres that have levels take turns. */
function genreOf(date: string): Genre | undefined {
  const genres = allGenres().filter((genre) => genre.usual_side !== null);
  return genres[Math.floor(Date.parse(date) / DAY_MS) % genres.length];
}

function DailyPuzzle({ date }: { date: string }): JSX.Element | null {
  const [genre, seed] = [genreOf(date), date.replaceAll("-", "")];
  const job = useCallback<ReportingJob<Previewed>>(
    async (engine, report) =>
      previewed(
        engine,
        await engine.generate({ genre: genre?.id ?? "", seed, level: DAILY_LEVEL }, report),
      ),
    [genre, seed],
  );
  const { result } = useJob(job);
  if (!genre) return null;
  return (
    <Tile
      href={result?.address ?? to.newPuzzle(genre.id, { level: DAILY_LEVEL, seed })}
      svg={result?.svg}
      title={`${genre.name} of the day`}
      detail={describeProgress(result && games.load(result.name)) ?? `A ${DAILY_LEVEL} puzzle`}
    />
  );
}

function DailyField({ date }: { date: string }): JSX.Element {
  const job = useCallback<ReportingJob<Previewed>>(
    async (engine, report) => previewed(engine, await engine.generate({ date }, report)),
    [date],
  );
  const { result } = useJob(job);
  return (
    <Tile
      href={to.daily(date)}
      svg={result?.svg}
      title="Ondulo: the field of the day"
      detail={
        describeProgress(result && games.load(result.name)) ?? "Find four hidden modules with waves"
      }
    />
  );
}
