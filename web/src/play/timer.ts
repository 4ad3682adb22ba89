import { signal } from "@preact/signals";

/** Counts the time spent on a puzzle. */
export class Timer {
  /** Whole seconds, for showing. */
  readonly shown = signal(0);
  #before = 0;
  #since: number | undefined;
  #ticks: number | undefined;

  get seconds(): number {
    return (
      this.#before + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000)
    );
  }

  set seconds(seconds: number) {
    this.#before = seconds;
    if (this.#since !== undefined) this.#since = performance.now();
    this.shown.value = Math.floor(seconds);
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === (this.#since !== undefined)) return;
    this.#before = this.seconds;
    this.#since = isRunning ? performance.now() : undefined;
    const show = (): void => {
      this.shown.value = Math.floor(this.seconds);
    };
    show();
    clearInterval(this.#ticks);
    if (isRunning) this.#ticks = window.setInterval(show, 250);
  }
}

/** Such as `4:07` or `1:04:07`. */
export function formatTime(time: number): string {
  const [hours, minutes] = [Math.floor(time / 3600), Math.floor(time / 60) % 60];
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  const seconds = twoDigits(Math.floor(time) % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}
