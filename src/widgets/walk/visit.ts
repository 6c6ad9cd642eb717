// The walkthrough, put together: a game, a picture of it, and the other people.

import type { News } from 'halfspace/walkthrough';
import { Controls, type Held } from './controls.ts';
import { Loader } from './loader.ts';
import { downloadCostumes, downloadOffer } from './downloads.ts';
import { firstName, fromAddress, putInAddress, rememberName, roomName } from './identity.ts';
import type { NameTags } from './name-tags.ts';
import { NoticeBoard } from './notice-board.ts';
import type { LevelParcel } from './parcels.ts';
import type { Costumes } from './picture/crowd.ts';
import { Picture } from './picture/picture.ts';
import { settingOf, type Setting } from './picture/setting.ts';
import type { Stage } from './picture/stage.ts';
import type { Outcome, Probe } from './play/match.ts';
import { Play } from './play/play.ts';
import { readInWorker } from './reading/reader.ts';
import { Connection } from './room/connection.ts';
import { Stopwatch } from './stopwatch.ts';

/** Something that is drawn from a visit on every frame, before the picture is. */
export interface Overlay {
  update(): void;
}

export class Visit {
  readonly stage: Stage;
  readonly connection: Connection;
  readonly board: NoticeBoard;
  readonly loader: Loader;
  readonly play: Play;
  readonly controls = new Controls();
  readonly stopwatch = new Stopwatch();
  readonly overlays = new Set<Overlay>();
  picture: Picture | undefined;
  setting: Setting | undefined;
  levelName = '';
  /** The last that the room had to tell. */
  news: News | undefined;
  /** The id of a prop under which the game is to look, and what it last found. */
  probed: number | undefined;
  probe: Probe | undefined;
  /** Whether the map is to show the leaves and the PVS. */
  mapsLeaves = false;

  readonly #tags: NameTags;
  readonly #changed: () => void;
  #costumes: Costumes | undefined;
  /** Milliseconds, on the clock of `performance.now()`. */
  #simulatedUntil = performance.now();
  #drawnAt = performance.now();
  /** Until we have a place of our own, the others are not told where we are. */
  #hasPlace = false;

  /** @param changed - Called when there is something new to say on the page. */
  constructor(stage: Stage, tags: NameTags, script: string, changed: () => void) {
    this.stage = stage;
    this.#tags = tags;
    this.#changed = changed;
    this.board = new NoticeBoard(changed);
    this.loader = new Loader(this.board, readInWorker, (parcel) => this.#enter(parcel));
    this.connection = new Connection(roomName(), firstName(), changed, (room) =>
      this.loader.attach(room),
    );
    this.play = new Play(script, {
      outcome: (outcome) => this.#report(outcome),
      restarted: () => this.connection.link?.repeat(),
      changed,
      complain: (message) => this.board.complain(message),
    });
    if (fromAddress('code') === 'mine') {
      this.play.code.chooseForAll('solved');
      // Or a reload would undo later choices, and bring back what the watchdog switched off.
      putInAddress('code', '');
    }

    const offer = downloadOffer();
    const dressed = downloadCostumes().then((costumes) => {
      this.#costumes = costumes;
      this.picture = new Picture(costumes);
    });
    // Its failure is reported with that of the first level, which waits for it.
    dressed.catch(() => {});
    const connected = this.loader.openFirst(offer, dressed).then(async () => {
      this.connection.siteRelay = (await offer).relay;
      await this.connection.connect(fromAddress('relay') || this.connection.siteRelay);
    });
    const plan = fromAddress('plan');
    if (plan) this.loader.openPlan(plan, this.connection.roomName, connected);
  }

  /** Brings the game up to a time. */
  simulate(time = performance.now()): void {
    const seconds = Math.max(0, time - this.#simulatedUntil) / 1000;
    this.#simulatedUntil = Math.max(time, this.#simulatedUntil);
    if (!this.setting) return;
    if (!this.#hasPlace && this.connection.earlierArePlaced) this.respawn();

    const { wardrobe } = this.loader;
    this.news = this.stopwatch.time('network', () => this.connection.link?.listen());
    const input = { ...this.controls.take(seconds), avatar: wardrobe.own, news: this.news };
    this.play.advance({ seconds, input }, { avatars: wardrobe.fits, probed: this.probed });
  }

  draw(time: number): void {
    this.simulate(time);
    const seconds = Math.max(0, time - this.#drawnAt) / 1000;
    this.#drawnAt = time;
    const { picture, stage, stopwatch, setting } = this;
    const { frame } = this.play;
    if (!picture || !frame || !setting) return;

    picture.fit(stage.aspect);
    picture.crowd.avatars = this.loader.wardrobe.fits;
    picture.crowd.ownId = this.connection.id;
    stopwatch.time('cull', () => picture.cull(frame.camera, seconds));
    stopwatch.time('place', () => picture.place(frame, seconds));
    stopwatch.time('labels', () => {
      this.#tags.update(frame, picture, setting, this.connection, stage.size);
      for (const overlay of this.overlays) overlay.update();
    });
    stopwatch.time('draw', () => stage.draw(picture));
    stopwatch.endFrame();
  }

  /** The old input holds right up to `time`, so a tap counts in full however slow the frames. */
  steer(held: Held, time: number): void {
    this.simulate(time);
    this.controls.held = held;
    if (this.setting && Object.values(held).some(Boolean)) this.#hasPlace = true;
  }

  respawn(): void {
    this.controls.respawn();
    this.#hasPlace = true;
  }

  toggle(what: 'flying' | 'thirdPerson' | 'holding'): void {
    this.controls[what] = !this.controls[what];
    this.#changed();
  }

  wave(): void {
    this.controls.waves++;
  }

  rename(name: string): void {
    if (name === '' || name === this.connection.name) return;
    this.connection.wantedName = name;
    rememberName(name);
    void this.connection.connect();
  }

  /** Moves to another relay. If that cannot be reached it throws, and nothing has changed. */
  async useRelay(relay: string): Promise<void> {
    if (await this.connection.moveTo(relay)) putInAddress('relay', relay);
    this.#changed();
  }

  /** Goes back to the site's own relay, or to none. */
  dropRelay(): void {
    putInAddress('relay', '');
    void this.connection.connect(this.connection.siteRelay);
  }

  #report({ frame, took, probe }: Outcome): void {
    this.probe = probe;
    this.stopwatch.add('move', took.move);
    this.stopwatch.add('pose', took.pose);
    if (!this.#hasPlace || !this.loader.level.isTheRooms) return;
    this.stopwatch.time('network', () => this.connection.link?.tell(frame));
  }

  #enter({ name, level, look }: LevelParcel): void {
    if (!this.picture) throw new Error('The avatar could not be downloaded. Reload the page.');
    const setting = settingOf(level);
    const ahead = this.connection.others.filter(({ id }) => id < this.connection.id);
    const bots = fromAddress('bots') !== '0';
    this.picture.showLevel(setting, look);
    this.play.open({
      level,
      options: { avatar: this.#costumes?.avatar, bots, queue: ahead.length },
    });
    this.setting = setting;
    this.levelName = name;
    this.controls.flying = false;
    this.#changed();
  }
}
