import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";

import { dayOf, to } from "../addresses";
import { type ReportingJob, useJob } from "../engine/use-job";
import { formatTime } from "../play/timer";
import {
  type ListedGame,
  addressOf,
  copyOf,
  describeProgress,
  removeGame,
  useStoredGames,
} from "../storage/games";
import { IconButton } from "../ui/buttons";
import { Confirm } from "../ui/dialog";
import { downloadGame } from "../ui/download";
import { Page } from "../ui/page";
import { Tile } from "../ui/picture";

function nameOf(game: ListedGame): string {
  const copy = copyOf(game.key);
  return copy ? `${game.heading} (game ${copy})` : game.heading;
}

function whenPlayed(game: ListedGame): string {
  const day = new Date(game.updated).toLocaleDateString("en-GB", { dateStyle: "medium" });
  return game.seconds >= 1 ? `${formatTime(game.seconds)} · ${day}` : day;
}

export function GamesPage(): JSX.Element {
  const games = useStoredGames();
  const [underWay, over] = [games.filter((it) => !it.isOver), games.filter((it) => it.isOver)];
  return (
    <Page title="Your games">
      <p class="lead">
        Every move is saved in this browser. An exported game opens in <code>quadrille play</code>,
        and you can <a href={to.open}>import</a> one from there or from another device.
      </p>
      {games.length === 0 && (
        <p>
          There are none yet. <a href={to.home}>Choose a puzzle</a>.
        </p>
      )}
      <GameList title="Under way" games={underWay} />
      <GameList title="Finished" games={over} />
    </Page>
  );
}

function GameList({ title, games }: { title: string; games: ListedGame[] }): JSX.Element | null {
  const [toDelete, setToDelete] = useState<ListedGame>();
  if (games.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="rows">
        {games.map((game) => (
          <li key={game.key}>
            <a href={addressOf(game)}>
              <strong>{nameOf(game)}</strong>
              <span class="detail">
                {[game.result, whenPlayed(game)].filter(Boolean).join(" · ")}
              </span>
            </a>
            <IconButton
              icon={Download}
              label={`Export ${nameOf(game)}`}
              onClick={() => downloadGame(game.key, game.text)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${nameOf(game)}`}
              onClick={() => setToDelete(game)}
            />
          </li>
        ))}
      </ul>
      {toDelete && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => removeGame(toDelete.key)}
          onClose={() => setToDelete(undefined)}
        >
          {nameOf(toDelete)} will be gone from this browser for good.
        </Confirm>
      )}
    </section>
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
  const days = useStoredGames()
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
