import { blendTowards, createPose, localTransform, sampleClip } from '../animation/index.ts';
import { setLocalTransform, type Pose, type SampleOptions } from '../animation/index.ts';
import type { Clip, Scene } from '../model/index.ts';

/** Seconds over which a gesture takes the body over, and gives it back. */
const FADE = 0.2;

/** A clip that is played once, from the waist up, over whatever else is playing. */
export class Gesture {
  readonly #clip: Clip;
  readonly #options: SampleOptions | undefined;
  readonly #pose: Pose;
  /** The nodes that are left alone. In a model with no spine there are none. */
  readonly #lowerBody: number[];
  #time = Infinity;

  constructor(scene: Scene, clip: Clip, options: SampleOptions | undefined) {
    this.#clip = clip;
    this.#options = options;
    this.#pose = createPose(scene);
    const { order, parents } = this.#pose.rig;
    const upper = new Set<number>();
    for (const node of order) {
      if (upper.has(parents[node]) || /spine|chest|torso/i.test(scene.nodes[node].name)) {
        upper.add(node);
      }
    }
    this.#lowerBody = upper.size > 0 ? [...order].filter((node) => !upper.has(node)) : [];
  }

  /** One that is under way is finished, not begun again. */
  begin(): void {
    if (this.#time >= this.#clip.duration) this.#time = 0;
  }

  layOver(pose: Pose, seconds: number): void {
    this.#time += seconds;
    const left = this.#clip.duration - this.#time;
    if (left <= 0) return;
    sampleClip(this.#clip, this.#time, this.#pose, this.#options);
    for (const node of this.#lowerBody) {
      setLocalTransform(this.#pose, node, localTransform(pose, node));
    }
    blendTowards(pose, this.#pose, Math.min(1, this.#time / FADE, left / FADE));
  }
}
