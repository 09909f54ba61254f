import { encodeLink, type Shared } from './link.js';

/** Safari refuses more than 100 changes to the history in 30 seconds. */
const PAUSE_MS = 320;

interface Entry {
  query: string;
  shared: Shared;
  /** A step that Back returns from. Otherwise it amends the current one. */
  step: boolean;
}

/** The page's address for a query and a fragment. */
export function addressOf(query: string, fragment: string, page = ''): string {
  const url = new URL(page, location.href);
  url.search = query;
  url.hash = fragment;
  return url.href;
}

/** Keeps the address bar in step with the page, so that Reload and Back work. */
export class AddressBar {
  private waiting: Entry[] = [];
  private writing = false;

  record(entry: Entry): void {
    // The first entry is being written, and cannot be amended.
    const amendable = this.waiting.length > 1 && !entry.step ? this.waiting.pop() : undefined;
    this.waiting.push({ ...entry, step: entry.step || amendable?.step === true });
    if (!this.writing) void this.write();
  }

  /** The user went Back or Forward, so what is still unwritten belongs to another entry. */
  abandon(): void {
    this.waiting = [];
  }

  private async write(): Promise<void> {
    this.writing = true;
    for (let entry = this.waiting[0]; entry; entry = this.waiting[0]) {
      // A state too large for a link leaves none, rather than that of an earlier state.
      const fragment = await encodeLink(entry.shared).catch(() => '');
      if (entry !== this.waiting[0]) continue;
      history[entry.step ? 'pushState' : 'replaceState'](
        null,
        '',
        addressOf(entry.query, fragment),
      );
      if (!entry.step) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (entry === this.waiting[0]) this.waiting.shift();
    }
    this.writing = false;
  }
}
