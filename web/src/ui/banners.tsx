import type { JSX } from "preact";

import { to } from "../addresses";
import { update } from "../offline";
import { storageFailure } from "../storage/store";
import { Button } from "./buttons";

/** What the player must know, whichever page is showing. */
export function Banners(): JSX.Element {
  const failure = storageFailure.value;
  return (
    <div role="alert">
      {failure && (
        <p class="banner warning">
          <span>
            {failure === "full"
              ? "This browser’s storage is full, so your latest changes are not saved. Export or delete some of "
              : "This browser blocks storage, so nothing is saved once the tab closes. You can export "}
            <a href={to.games}>your games</a> and <a href={to.set}>drafts</a>.
          </span>
        </p>
      )}
      {update.value && !failure && (
        <p class="banner">
          A new version is ready.
          <Button label="Reload" onClick={update.value} />
        </p>
      )}
    </div>
  );
}
