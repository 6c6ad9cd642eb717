import 'fake-indexeddb/auto';
import { Database } from '~/widgets/notebook/storage/database.ts';
import { Work } from '~/widgets/notebook/storage/work.ts';

/** A `Storage` in memory that holds at most `quota` characters. Its items are its own keys. */
export function memoryStorage(quota = Infinity) {
  const methods = {
    quota,
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const size = Object.values({ ...this, [key]: text }).join('').length;
      if (size > methods.quota) throw new DOMException('Full', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.create(methods);
}

/** One browser: an IndexedDB database and a localStorage, which each of its tabs shares. */
export function newBrowser() {
  const name = crypto.randomUUID();
  const storage = memoryStorage();
  const browser = {
    name,
    storage,
    /** While this is an error's name, every commit fails with it. */
    failure: undefined,
    /** A commit of more characters than this finds the disk full. */
    room: Infinity,
    /** A tab hears nothing from the others until it is told to `refresh`. */
    async openTab() {
      const database = new Database(name);
      const commit = database.commit.bind(database);
      database.commit = async (changes) => {
        if (browser.failure) throw new DOMException('Refused', browser.failure);
        if (JSON.stringify(changes).length > browser.room)
          throw new DOMException('Full', 'QuotaExceededError');
        return commit(changes);
      };
      const work = new Work(database);
      await work.load('');
      return work;
    },
  };
  return browser;
}

/** A new tab, once `work` has been stored. */
export async function reload(browser, work) {
  await work.save();
  return browser.openTab();
}
