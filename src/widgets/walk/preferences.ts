// Small choices that outlast a reload. They are not the reader's work: losing one costs a click.

/** `tab` is kept for this tab alone, and `browser` for every later visit. */
type Scope = 'tab' | 'browser';

const storageOf = (scope: Scope) => (scope === 'tab' ? sessionStorage : localStorage);

export function recall(scope: Scope, key: string): string | undefined {
  try {
    return storageOf(scope).getItem(key) ?? undefined;
  } catch {
    // With storage blocked, nothing was remembered.
    return undefined;
  }
}

export function remember(scope: Scope, key: string, value: string): void {
  try {
    storageOf(scope).setItem(key, value);
  } catch {
    // With storage blocked or full, the choice lasts for this page.
  }
}
