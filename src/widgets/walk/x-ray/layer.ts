import type { Frame } from 'halfspace/walkthrough';
import type { Picture } from '../picture/picture.ts';
import type { Setting } from '../picture/setting.ts';
import type { Visit } from '../visit.ts';
import type { Sketch } from './sketch.ts';

/** What a layer draws from, and what it draws with. */
export interface Sight {
  visit: Visit;
  frame: Frame;
  picture: Picture;
  setting: Setting;
  /** Walls hide what the first draws, and not what the second does. */
  inRoom: Sketch;
  onTop: Sketch;
}

/** One switch of the X-ray. */
export interface Layer {
  title: string;
  chapter: number;
  lesson: string;
  /** Draws one frame, and says in words what it has drawn. */
  draw(sight: Sight): string;
  /** Called when the switch is thrown. */
  switched?(visit: Visit, isOn: boolean): void;
}
