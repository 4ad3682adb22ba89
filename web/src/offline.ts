import { signal } from "@preact/signals";
import { registerSW } from "virtual:pwa-register";

/** Switches to a new version of the site, once one has been downloaded. */
export const update = signal<(() => void) | undefined>(undefined);

/** Stores the whole site in the browser. */
export function keepOffline(): void {
  const switchOver = registerSW({
    onNeedRefresh() {
      update.value = () => void switchOver();
    },
  });
}
