// The ways by which levels and avatars come into a visit: from the site, from a saved plan, from
// the reader's files, and from the room.

import type { Room } from 'halfspace/net';
import type { Compiling } from '../compiling/index.ts';
import { downloadLevel, SCHOOL, type Offer } from './downloads.ts';
import { openFiles } from './files.ts';
import type { NoticeBoard } from './notice-board.ts';
import { checkShareable, packLevel, type LevelParcel } from './parcels.ts';
import { RoomLevel } from './room/room-level.ts';
import { Wardrobe } from './room/wardrobe.ts';

export class Doorman {
  readonly wardrobe: Wardrobe;
  readonly level: RoomLevel;

  readonly #board: NoticeBoard;
  /** Things are opened in turn, so that the last one chosen is the one that stays. */
  #opening: Promise<unknown> = Promise.resolve();

  /** @param enter - Takes the visit into a level. If it throws, nothing has changed. */
  constructor(board: NoticeBoard, enter: (parcel: LevelParcel) => void) {
    this.#board = board;
    this.wardrobe = new Wardrobe((error) => board.complain(error));
    this.level = new RoomLevel({
      enter(parcel, from) {
        enter(parcel);
        if (from === 'room') board.tell({ kind: 'news', text: `The room is in ${parcel.name}.` });
      },
      progress: (arriving) =>
        board.show(arriving && { text: `Fetching ${arriving.name}`, fraction: arriving.fraction }),
      complain: (error) => board.complain(error),
    });
  }

  /** Call it on entering a room. */
  attach(room: Room): void {
    this.level.attach(room);
    this.wardrobe.attach(room);
  }

  /**
   * Opens the server's level, or else the school.
   *
   * @param ready - No level is entered until this has settled.
   */
  openFirst(offer: Promise<Offer>, ready: Promise<unknown>): Promise<unknown> {
    return this.#inTurn(async () => {
      const { level: offered } = await offer;
      if (offered) {
        try {
          const [parcel] = await Promise.all([downloadLevel(offered, 'quake'), ready]);
          this.level.begin(parcel, 'server');
          const details = parcel.level.warnings;
          const text = `Opened ${offered.name}.`;
          if (details.length > 0) this.#board.tell({ kind: 'news', text, details });
          return;
        } catch (error) {
          this.#board.complain(`${offered.name}: ${(error as Error).message}`);
        }
      }
      const [school] = await Promise.all([downloadLevel(SCHOOL, 'painted'), ready]);
      this.level.begin(school, 'site');
    });
  }

  /** @param connected - Settles when the room has said whether it has a level already. */
  openPlan(name: string, room: string, connected: Promise<unknown>): void {
    this.#inTurn(async (compiling) => {
      const { compileSavedPlan } = await import('../school/plan/saved.ts');
      const own = await compileSavedPlan(name, room, compiling);
      if (own) return this.level.open(packLevel(own.name, own.level, 'painted'));
      await connected;
      if (this.level.isShared) return;
      const text = `The plan “${name}” was not drawn in this browser. You will be taken to it when its owner comes in.`;
      this.#board.tell({ kind: 'news', text });
    });
  }

  openFiles(files: File[]): void {
    if (files.length === 0) return;
    this.#inTurn(async (compiling) => {
      const { level, avatar, warnings } = await openFiles(files, compiling);
      if (avatar) checkShareable(avatar);
      const news = [];
      if (level) {
        this.level.open(level);
        news.push(`Opened ${level.name} for everyone in the room.`);
      }
      if (avatar) {
        this.wardrobe.wear(avatar);
        news.push(`You now look like ${avatar.name}.`);
      }
      this.#board.tell({ kind: 'news', text: news.join(' '), details: warnings });
    });
  }

  /** Opens something after all that was asked for earlier, and shows any compile that it takes. */
  #inTurn(open: (compiling: Compiling) => Promise<void>): Promise<unknown> {
    const board = this.#board;
    const compile = new AbortController();
    const compiling: Compiling = {
      signal: compile.signal,
      onProgress: ({ stage, fraction }) =>
        board.show({ text: `Compiling: ${stage}`, fraction, cancel: () => compile.abort() }),
    };
    this.#opening = this.#opening
      .then(() => open(compiling))
      .catch((error) => (compile.signal.aborted ? undefined : board.complain(error)))
      .finally(() => board.progress?.cancel && board.show(undefined));
    return this.#opening;
  }
}
