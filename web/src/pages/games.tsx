import type { JSX } from "preact";
import { useCallback } from "preact/hooks";

import { dayOf, to } from "../addresses";
import { type ReportingJob, useJob } from "../engine/use-job";
import { formatTime } from "../play/timer";
import { type ListedGame, addressOf, describeProgress, games } from "../storage/games";
import { copyOf, useRecords } from "../storage/records";
import { Page } from "../ui/page";
import { Tile } from "../ui/picture";
import { StoredList, formatDay } from "../ui/stored-list";

function nameOf(game: ListedGame): string {
  const copy = copyOf(game.key);
  return copy ? `${game.heading} (game ${copy})` : game.heading;
}

function whenPlayed(game: ListedGame): string {
  const day = formatDay(game.updated);
  return game.seconds >= 1 ? `${formatTime(game.seconds)} · ${day}` : day;
}

export function GamesPage(): JSX.Element {
  const all = useRecords(games);
  const [underWay, over] = [all.filter((it) => !it.isOver), all.filter((it) => it.isOver)];
  return (
    <Page title="Your games">
      <p class="lead">
        Every move is saved in this browser. An exported game opens in <code>quadrille play</code>,
        and you can <a href={to.open}>import</a> one from there or from another device.
      </p>
      {all.length === 0 && (
        <p>
          There are none yet. <a href={to.home}>Choose a puzzle</a>.
        </p>
      )}
      <GameList title="Under way" items={underWay} />
      <GameList title="Finished" items={over} />
    </Page>
  );
}

function GameList(props: { title: string; items: ListedGame[] }): JSX.Element {
  return (
    <StoredList
      {...props}
      noun="game"
      records={games}
      describe={(game) => ({
        name: nameOf(game),
        detail: [game.result, whenPlayed(game)].filter(Boolean).join(" · "),
        href: addressOf(game),
      })}
    />
  );
}

/** Games with pictures of their boards. */
export function GameTiles({ games }: { games: ListedGame[] }): JSX.Element {
  return (
    <ul class="tiles">
      {games.map((game) => (
        <GameTile key={game.key} game={game} />
      ))}
    </ul>
  );
}

function GameTile({ game }: { game: ListedGame }): JSX.Element {
  const { text } = game;
  const job = useCallback<ReportingJob<string | undefined>>(
    (engine) => engine.preview(text),
    [text],
  );
  return (
    <Tile
      href={addressOf(game)}
      svg={useJob(job).result}
      title={nameOf(game)}
      detail={whenPlayed(game)}
    />
  );
}

/** The fields of the day that have been played. */
export function DaysPlayed(): JSX.Element | null {
  const days = useRecords(games)
    .flatMap((game) => {
      const day = dayOf(game.path);
      return day ? { ...game, day } : [];
    })
    .sort((a, b) => b.day.localeCompare(a.day));
  if (days.length === 0) return null;
  return (
    <section>
      <h2>Days played</h2>
      <ul class="rows">
        {days.map((game) => (
          <li key={game.key}>
            <a href={addressOf(game)}>
              <strong>{game.day}</strong>
              <span class="detail">{describeProgress(game)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
