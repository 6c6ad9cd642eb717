import type { BrushEntity, Level } from 'halfspace/bsp';
import { LevelView } from 'halfspace/three';
import type { AvatarFit, Snapshot } from 'halfspace/walkthrough';
import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { Crowd, type Person } from './crowd.ts';
import type { Look } from './parcels.ts';

export type Viewpoint = Pick<Snapshot, 'eye' | 'yaw' | 'pitch'>;

/** Degrees across the longer side of the picture, and at most up and down. */
const WIDEST_VIEW = 88;
const TALLEST_VIEW = 82;

/** Smoothing flatters textures that were painted for it. Quake's were drawn texel by texel. */
const LOOKS = {
  painted: { filtering: 'smooth', anisotropy: 4 },
  quake: { filtering: 'pixelated', gamma: 1.3 },
} as const;

/** Draws a level, and the people in it, on a canvas. */
export class Stage {
  readonly camera = new PerspectiveCamera(60, 1, 0.08, 1000);
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  #view: LevelView | undefined;
  #crowd: Crowd | undefined;
  #time = 0;

  /** Throws if the browser has no WebGL 2. */
  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: devicePixelRatio < 2 });
    this.#renderer.setClearColor('#121418');
    // The level's light is baked. These give the avatars their shape.
    const key = new DirectionalLight('#fff4e0', 1.5);
    key.position.set(2, 3, 2.5);
    this.#scene.add(key, new HemisphereLight('#ffffff', '#a89c8c', 2.3));
  }

  get view(): LevelView | undefined {
    return this.#view;
  }

  heightOf(person: Person): number {
    return (person.fit ?? this.#crowd?.fit)?.height ?? 0;
  }

  showLevel(level: Level, entities: readonly BrushEntity[], look: Look): void {
    const view = new LevelView(level, { ...LOOKS[look], entities });
    this.#view?.removeFromParent().dispose();
    this.#view = view;
    this.#scene.add(view);
  }

  showAvatar(fit: AvatarFit): void {
    this.#crowd?.dispose();
    this.#crowd = new Crowd(fit);
    this.#scene.add(this.#crowd);
  }

  /** @param seconds - Since the last frame. */
  draw({ eye, yaw, pitch }: Viewpoint, people: Person[], seconds: number): void {
    if (!this.#view) return;
    this.#time += seconds;
    this.#fitCanvas();
    this.camera.position.fromArray(eye);
    this.camera.rotation.set(pitch, yaw, 0, 'YXZ');
    this.#view.update(this.camera, this.#time);
    this.#crowd?.update(people, this.#view.level, eye, seconds);
    this.#renderer.render(this.#scene, this.camera);
  }

  dispose(): void {
    this.#view?.dispose();
    this.#crowd?.dispose();
    this.#renderer.dispose();
  }

  #fitCanvas(): void {
    const canvas = this.#renderer.domElement;
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.max(1, Math.round(canvas.clientWidth * density));
    const height = Math.max(1, Math.round(canvas.clientHeight * density));
    if (canvas.width !== width || canvas.height !== height) {
      this.#renderer.setSize(width, height, false);
    }
    const aspect = width / height;
    const halfHeight = Math.tan(MathUtils.degToRad(WIDEST_VIEW / 2)) / aspect;
    this.camera.aspect = aspect;
    this.camera.fov = Math.min(2 * MathUtils.radToDeg(Math.atan(halfHeight)), TALLEST_VIEW);
    this.camera.updateProjectionMatrix();
  }
}
