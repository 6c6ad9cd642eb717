/**
 * A worker has the page's IndexedDB, where all of the reader's work is. Call this in one that runs
 * code from a notebook. A worker of its own would have the database again, so those go too.
 */
export function hideStorage(): void {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of ['indexedDB', 'Worker']) Reflect.deleteProperty(scope, name);
  }
}
