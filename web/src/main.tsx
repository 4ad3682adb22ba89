import { render } from "preact";

import { App } from "./app";
import { loadEngine } from "./engine/workers";
import { keepOffline } from "./offline";
import { applyTheme } from "./storage/settings";
import "./styles/index.css";

applyTheme();
try {
  await loadEngine();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
  keepOffline();
} catch (error) {
  document
    .getElementById("loading")
    ?.replaceChildren(`The puzzles could not be loaded. Please reload. (${String(error)})`);
}
