import { effect, signal } from "@preact/signals";

import type { Choices } from "../addresses";
import { loadObject, storageChanges, store } from "./store";

export interface Settings {
  theme: "system" | "light" | "dark";
  showsTimer: boolean;
  showsFaults: boolean;
  /** The size and level that were last chosen in each genre. */
  choices: Record<string, Choices | undefined>;
}

const KEY = "settings";
const DEFAULTS: Settings = { theme: "system", showsTimer: true, showsFaults: true, choices: {} };

function read(): Settings {
  return { ...DEFAULTS, ...loadObject(KEY) };
}

export const settings = signal(DEFAULTS);

storageChanges.subscribe(() => {
  settings.value = read();
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  store(KEY, JSON.stringify(settings.value));
}

export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme;
  });
}
