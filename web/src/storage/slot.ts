import { type Query, address, withQuery } from "../addresses";
import type { Records, Stored } from "./records";

/** Where one game or draft is stored. It never overwrites what it has not seen. */
export class Slot<T extends Stored> {
  /** The stored text that this tab last read or wrote. */
  #seen: string | undefined;
  readonly #path = address.peek().path;

  /** `queryOf` gives what an address needs in order to lead to a key. */
  constructor(
    private readonly records: Records<T>,
    public key: string,
    private readonly queryOf: (key: string) => Query,
    private readonly onMove: () => void,
  ) {}

  /** What is stored, if this tab has not seen it yet. It throws if that cannot be read. */
  takeNews(): T | undefined {
    const stored = this.records.load(this.key);
    if (!stored && this.records.has(this.key)) {
      throw new Error("it is damaged, or from a newer version");
    }
    if (!stored || stored.text === this.#seen) return undefined;
    this.#seen = stored.text;
    return stored;
  }

  /** Leaves what is stored alone, and goes on under the key that it returns. */
  moveAside(): string {
    this.key = this.records.keyFor(this.key.replace(/~.*/, ""));
    this.showAddress();
    this.onMove();
    return this.key;
  }

  /** Makes the address bar lead to this very slot, if its page is still showing. */
  showAddress(): void {
    if (address.peek().path !== this.#path) return;
    history.replaceState(history.state, "", withQuery(this.#path, this.queryOf(this.key)));
  }

  save(record: T): void {
    if (this.records.has(this.key) && !this.current()) this.moveAside();
    this.#seen = record.text;
    this.records.store(this.key, record, () => this.moveAside());
  }

  /** What is stored, if that is what this tab last saw. */
  current(): T | undefined {
    const stored = this.records.load(this.key);
    return stored?.text === this.#seen ? stored : undefined;
  }
}
