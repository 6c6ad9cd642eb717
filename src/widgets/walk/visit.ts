// The walkthrough, put together: a simulation, a stage that draws it, and the other people.

import { Walkthrough, type WalkInput } from 'halfspace/walkthrough';
import type { Compiling } from '../compiling/index.ts';
import { Company } from './company.ts';
import { BUILDING, downloadAvatar, downloadLevel, downloadOffer, type Offer } from './downloads.ts';
import { openFiles } from './files.ts';
import { firstName, planName, rememberName, roomName } from './identity.ts';
import type { NameTags } from './name-tags.ts';
import { checkShareable, packLevel, type LevelParcel } from './parcels.ts';
import { RoomLevel } from './room-level.ts';
import type { Stage } from './stage.ts';
import { Wardrobe } from './wardrobe.ts';

export interface Notice {
  kind: 'error' | 'news';
  text: string;
  details?: string[];
}

/** Something slow that is under way. */
export interface Progress {
  text: string;
  fraction: number;
  cancel?: () => void;
}

export class Visit {
  readonly stage: Stage;
  readonly company: Company;
  walk: Walkthrough | undefined;
  levelName = '';
  notice: Notice | undefined;
  progress: Progress | undefined;

  readonly #wardrobe = new Wardrobe((error) => this.complain(error));
  readonly #level = new RoomLevel({
    enter: (parcel, from) => {
      this.#enter(parcel);
      if (from === 'room') this.tell({ kind: 'news', text: `The room is in ${parcel.name}.` });
    },
    progress: (arriving) =>
      this.#show(arriving && { text: `Fetching ${arriving.name}`, fraction: arriving.fraction }),
    complain: (error) => this.complain(error),
  });
  readonly #tags: NameTags;
  readonly #changed: () => void;
  #input: WalkInput = {};
  /** Milliseconds, on the clock of `performance.now()`. */
  #simulatedUntil = performance.now();
  #drawnAt = performance.now();
  /** Until we have a place of our own, the others are not told where we are. */
  #hasPlace = false;
  /** Files are opened in turn, so that the last one chosen is the one that stays. */
  #opening: Promise<void>;
  #connecting: Promise<void> | undefined;

  /** @param changed - Called when there is something new to say on the page. */
  constructor(stage: Stage, tags: NameTags, changed: () => void) {
    this.stage = stage;
    this.#tags = tags;
    this.#changed = changed;
    this.company = new Company(roomName(), firstName(), changed, (room) => {
      this.#level.attach(room);
      this.#wardrobe.attach(room);
    });
    this.#opening = this.#begin().catch((error) => this.complain(error));
    const plan = planName();
    if (plan) this.#inTurn((compiling) => this.#openPlan(plan, compiling));
  }

  /** Brings the simulation up to a time, and tells the room. */
  // #region simulate
  simulate(time = performance.now()): void {
    const seconds = Math.max(0, time - this.#simulatedUntil) / 1000;
    this.#simulatedUntil = Math.max(time, this.#simulatedUntil);
    if (!this.walk) return;
    if (!this.#hasPlace && this.company.earlierArePlaced) this.respawn();
    const snapshot = this.walk.advance(seconds, this.#input);
    if (this.#hasPlace) this.company.move(snapshot);
  }

  draw(time: number): void {
    this.simulate(time);
    const people = this.#people();
    const seconds = Math.max(0, time - this.#drawnAt) / 1000;
    this.#drawnAt = time;
    if (this.walk) this.stage.draw(this.walk.snapshot, people, seconds);
    this.#tags.update(people, this.stage);
  }
  // #endregion

  /** The old input holds right up to `time`, so a tap counts in full however slow the frames. */
  steer(input: WalkInput, time: number): void {
    this.simulate(time);
    this.#input = input;
    if (this.walk && Object.values(input).some(Boolean)) this.#hasPlace = true;
  }

  respawn(): void {
    this.walk?.respawn(this.#people().map(({ position }) => position));
    this.#hasPlace = true;
  }

  toggleFlight(): void {
    if (this.walk) this.walk.flying = !this.walk.flying;
    this.#changed();
  }

  rename(name: string): void {
    if (name === '' || name === this.company.name) return;
    this.company.name = name;
    rememberName(name);
    void this.company.connect();
  }

  open(files: File[]): void {
    if (files.length > 0) this.#inTurn((compiling) => this.#openFiles(files, compiling));
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.#changed();
  }

  complain(error: unknown): void {
    this.tell({ kind: 'error', text: error instanceof Error ? error.message : String(error) });
  }

  #people() {
    return this.company.others
      .filter(({ placed, inSight }) => placed && inSight)
      .map((peer) => ({ ...peer, fit: peer.avatar && this.#wardrobe.fits.get(peer.avatar.hash) }));
  }

  async #begin(): Promise<void> {
    const avatar = downloadAvatar().then(
      (fit) => this.stage.showAvatar(fit),
      (error) => this.complain(error),
    );
    const offer = await downloadOffer();
    try {
      await Promise.all([this.#enterOffered(offer), avatar]);
    } finally {
      this.#connecting = this.company.connect(offer.relay);
    }
  }

  async #enterOffered({ level: offered }: Offer): Promise<void> {
    if (offered) {
      try {
        const parcel = await downloadLevel(offered, 'quake');
        this.#enter(parcel);
        const details = parcel.level.warnings;
        if (details.length > 0)
          this.tell({ kind: 'news', text: `Opened ${offered.name}.`, details });
        return;
      } catch (error) {
        this.complain(`${offered.name}: ${(error as Error).message}`);
      }
    }
    this.#enter(await downloadLevel(BUILDING, 'painted'));
  }

  /** Opens something after all that was asked for earlier, and shows any compile that it takes. */
  #inTurn(open: (compiling: Compiling) => Promise<void>): void {
    const compile = new AbortController();
    const compiling: Compiling = {
      signal: compile.signal,
      onProgress: ({ stage, fraction }) =>
        this.#show({ text: `Compiling: ${stage}`, fraction, cancel: () => compile.abort() }),
    };
    this.#opening = this.#opening
      .then(() => open(compiling))
      .catch((error) => (compile.signal.aborted ? undefined : this.complain(error)))
      .finally(() => this.progress?.cancel && this.#show(undefined));
  }

  async #openPlan(name: string, compiling: Compiling): Promise<void> {
    const { compileSavedPlan } = await import('../school/plan/saved.ts');
    const level = await compileSavedPlan(name, this.company.roomName, compiling);
    if (level) return this.#level.open(packLevel(name, level, 'painted'));
    await this.#connecting;
    if (this.company.hasSharedLevel) return;
    const text = `The plan “${name}” was not drawn in this browser. You will be taken to it when its owner comes in.`;
    this.tell({ kind: 'news', text });
  }

  async #openFiles(files: File[], compiling: Compiling): Promise<void> {
    const { level, avatar, warnings } = await openFiles(files, compiling);
    if (avatar) checkShareable(avatar);
    const news = [];
    if (level) {
      this.#level.open(level);
      news.push(`Opened ${level.name} for everyone in the room.`);
    }
    if (avatar) {
      this.#wardrobe.wear(avatar);
      news.push(`You now look like ${avatar.name}.`);
    }
    this.tell({ kind: 'news', text: news.join(' '), details: warnings });
  }

  #show(progress: Progress | undefined): void {
    this.progress = progress;
    this.#changed();
  }

  #enter({ name, level, look }: LevelParcel): void {
    const walk = new Walkthrough(level);
    this.stage.showLevel(level, walk.entities, look);
    this.walk = walk;
    this.levelName = name;
    if (this.#hasPlace) this.respawn();
    this.#changed();
  }
}
