import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";

import { type Address, address, restoreScroll } from "./addresses";
import { EditPage } from "./edit/page";
import { findGenre } from "./engine/genres";
import { InboxPage } from "./inbox/page";
import { GamesPage } from "./pages/games";
import { GenrePage } from "./pages/genre";
import { HomePage } from "./pages/home";
import { NewPuzzlePage } from "./pages/new-puzzle";
import { OpenPage } from "./pages/open";
import { PuzzlePage } from "./pages/puzzle";
import { SetPage } from "./pages/set";
import { Banners } from "./ui/banners";
import { FailurePage } from "./ui/page";
import { Failure } from "./ui/remarks";

export function App(): JSX.Element {
  const here = address.value;
  return (
    <>
      <Banners />
      <Route key={here.path} here={here} />
    </>
  );
}

function Route({ here }: { here: Address }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  useLayoutEffect(restoreScroll, []);
  if (error !== undefined) {
    return (
      <FailurePage title="Something went wrong">
        <Failure error={error} />
      </FailurePage>
    );
  }
  const [page = "", name = ""] = here.parts;
  const genre = findGenre(name);
  if (page === "") return <HomePage />;
  if (page === "open") return <OpenPage purpose="play" />;
  if (page === "set") return name === "open" ? <OpenPage purpose="edit" /> : <SetPage />;
  if (page === "edit") return <EditPage key={String(here.query)} genre={name} query={here.query} />;
  if (page === "verify") return <InboxPage />;
  if (page === "games") return <GamesPage />;
  if (page === "genre" && genre) return <GenrePage genre={genre} />;
  if (page === "new") return <NewPuzzlePage genre={name} query={here.query} />;
  if (page === "play" || page === "daily") return <PuzzlePage here={here} />;
  return (
    <FailurePage title="There is no such page">
      <Failure error="Its address may be cut short." />
    </FailurePage>
  );
}
