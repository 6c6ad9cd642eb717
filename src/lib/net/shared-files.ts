// One person's side of sharing: the room's level, their avatar, and the files they wait for.

import { HalfspaceError } from '../math/error.ts';
import { FileStore, isSameFile } from './file-store.ts';
import type { FileStoreOptions, SharedFile } from './file-store.ts';
import { isCleared, NO_LEVEL, replacesLevel, type SharedLevel } from './level-version.ts';
import { checkText, ROOM_LIMITS } from './limits.ts';
import { nextSequence } from './sequence.ts';

/** Bytes of other people's files that one client holds at most. */
const CLIENT_BUDGET = 512 * 2 ** 20;

/** Seconds without progress after which a fetch is given up. */
const PATIENCE = 30;

interface Fetch {
  file: SharedFile;
  resolve(bytes: Uint8Array<ArrayBuffer>): void;
  reject(error: HalfspaceError): void;
  onProgress: ((fraction: number) => void) | undefined;
  /** The most bytes that it has had, and when it came to have them. */
  received: number;
  receivedAt: number;
}

export interface SharedFilesOptions extends Pick<FileStoreOptions, 'sources' | 'ask'> {
  /** The avatars of everyone else. */
  avatars(): (SharedFile | undefined)[];
  levelChanged(level: SharedLevel, ours: boolean): void;
}

export class SharedFiles {
  readonly store: FileStore;
  level: SharedLevel | undefined;
  avatar: SharedFile | undefined;
  /** Counts changes to what we can offer, so that a session can tell when to speak of them. */
  revision = 0;
  readonly #options: SharedFilesOptions;
  readonly #fetches = new Set<Fetch>();

  constructor(options: SharedFilesOptions) {
    this.#options = options;
    this.store = new FileStore({
      budgets: [{ left: CLIENT_BUDGET }],
      sources: options.sources,
      ask: options.ask,
      completed: (file) => this.#completed(file),
    });
  }

  get holdsLevel(): boolean {
    return this.level !== undefined && this.store.has(this.level);
  }

  shareLevel(bytes: Uint8Array, name: string, by: string): SharedLevel {
    if (bytes?.length === 0) {
      const message = 'A level cannot be an empty file. To have no level, call clearLevel().';
      throw new HalfspaceError('invalid-argument', message);
    }
    return this.#change(this.#put(bytes, name), by);
  }

  clearLevel(by: string): void {
    if (this.level && !isCleared(this.level)) this.#change(NO_LEVEL, by);
  }

  clearAvatar(): void {
    this.avatar = undefined;
    this.revision += 1;
  }

  #change(file: SharedFile, by: string): SharedLevel {
    const level = { ...file, epoch: nextSequence(this.level?.epoch ?? 0), by };
    this.level = level;
    this.revision += 1;
    this.#options.levelChanged(level, true);
    return level;
  }

  shareAvatar(bytes: Uint8Array, name: string): SharedFile {
    return (this.avatar = this.#put(bytes, name));
  }

  hearLevel(level: SharedLevel): void {
    if (!replacesLevel(level, this.level)) return;
    this.level = level;
    this.#options.levelChanged(level, false);
  }

  fetch(file: SharedFile, onProgress: Fetch['onProgress'], now: number) {
    return new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) => {
      if (!file || !this.#inUse().some((other) => isSameFile(other, file))) {
        throw notShared(file);
      }
      this.#fetches.add({ file, resolve, reject, onProgress, received: 0, receivedAt: now });
      if (this.store.has(file)) this.#completed(file);
      else this.store.want(file);
    });
  }

  /** Lets go of files that nobody stands for any longer, and watches over the fetches. */
  tidy(now: number): void {
    if (this.revision === 0 && this.#fetches.size === 0) return;
    const inUse = this.#inUse();
    this.store.keepOnly(inUse);
    for (const fetch of this.#fetches) {
      const { file } = fetch;
      const received = this.store.progress(file);
      if (!inUse.some((other) => isSameFile(other, file))) {
        this.#fail(fetch, notShared(file));
      } else if (received > fetch.received) {
        Object.assign(fetch, { received, receivedAt: now });
        fetch.onProgress?.(received / file.size);
      } else if (now - fetch.receivedAt > PATIENCE) {
        const message =
          `Nothing more of "${file.name}" has come for ${PATIENCE} seconds. Whoever had it may ` +
          "have left, or the relay's store may be full.";
        this.#fail(fetch, new HalfspaceError('unreachable', message));
      }
    }
  }

  close(error: HalfspaceError): void {
    for (const fetch of this.#fetches) this.#fail(fetch, error);
    this.store.keepOnly([]);
  }

  #inUse(): (SharedFile | undefined)[] {
    return [this.level, this.avatar, ...this.#options.avatars()];
  }

  #put(bytes: Uint8Array, name: string): SharedFile {
    if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
      throw new HalfspaceError('invalid-argument', 'A shared file must be a Uint8Array.');
    }
    if (bytes.length > ROOM_LIMITS.sharedBytes) {
      const limit = `A shared file can have at most ${ROOM_LIMITS.sharedBytes / 2 ** 20} MB`;
      throw new HalfspaceError('limit-exceeded', `${limit}, and this has ${bytes.length} bytes.`);
    }
    const file = this.store.put(bytes, checkText('file', name));
    this.#completed(file);
    return file;
  }

  #completed(file: SharedFile): void {
    this.revision += 1;
    for (const fetch of this.#fetches) {
      if (!isSameFile(fetch.file, file)) continue;
      this.#fetches.delete(fetch);
      fetch.resolve(this.store.bytesOf(file)!);
    }
  }

  #fail(fetch: Fetch, error: HalfspaceError): void {
    this.#fetches.delete(fetch);
    fetch.reject(error);
  }
}

function notShared(file: SharedFile | undefined): HalfspaceError {
  const message = `"${file?.name}" is not the room's level, nor the avatar of anyone in it.`;
  return new HalfspaceError('not-found', message);
}
