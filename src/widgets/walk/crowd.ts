import { lightAt, toQuake, type Level } from 'halfspace/bsp';
import { v3, type Vec3 } from 'halfspace/math';
import { ModelView } from 'halfspace/three';
import { Avatar, type AvatarFit } from 'halfspace/walkthrough';
import { Color, Group, Mesh, SRGBColorSpace, type MeshStandardMaterial } from 'three';
import { colourOf } from './colours.ts';
import { Shadow } from './shadow.ts';

/** Someone to draw. A peer of a room is one. */
export interface Person {
  id: number;
  name: string;
  position: Vec3;
  yaw: number;
  velocity: Vec3;
  /** Their own avatar, if they have one. */
  fit?: AvatarFit;
}

/** Nobody is drawn darker or brighter than this, so that people can always be made out. */
const DIMMEST = 0.55;
const BRIGHTEST = 1.15;

/** An avatar makes up all but 1/e of a change of light in this many seconds. */
const LIGHT_TIME = 0.25;

/** Metres. People pass through each other, and the inside of a head is not worth seeing. */
const TOO_CLOSE = 0.45;

const shade = new Color();

/** One person's avatar, as a three.js object. */
class Figure extends Group {
  readonly fit: AvatarFit;
  readonly #avatar: Avatar;
  readonly #view: ModelView;
  readonly #colours = new Map<MeshStandardMaterial, Color>();
  readonly #shadow = new Shadow();
  #light: Vec3 | undefined;

  constructor(fit: AvatarFit, colour: string) {
    super();
    this.fit = fit;
    this.#avatar = new Avatar(fit);
    this.#view = new ModelView(fit.scene);
    this.#view.scale.setScalar(fit.scale);
    this.#view.position.fromArray(fit.offset);
    this.#view.tint('shirt', colour);
    this.#view.traverse((part) => {
      if (part instanceof Mesh) this.#colours.set(part.material, part.material.color.clone());
    });
    this.add(this.#view, this.#shadow);
  }

  update(person: Person, level: Level, seconds: number): void {
    this.#avatar.update(person, seconds);
    this.#view.setPose(this.#avatar.pose);
    this.position.fromArray(person.position);
    // A model faces +Z, and a yaw of 0 faces -Z.
    this.rotation.y = this.#avatar.yaw + Math.PI;
    this.#shadow.fallFrom(person.position, level);

    const baked = lightAt(level, toQuake(v3.add(person.position, [0, 0.5, 0])));
    const here = baked.map((value) => Math.min(Math.max(value, DIMMEST), BRIGHTEST)) as Vec3;
    this.#light = v3.lerp(here, this.#light ?? here, Math.exp(-seconds / LIGHT_TIME));
    shade.setRGB(...this.#light, SRGBColorSpace);
    for (const [material, colour] of this.#colours) material.color.copy(colour).multiply(shade);
  }

  override dispose(): void {
    this.#view.dispose();
    this.#shadow.dispose();
    this.removeFromParent();
  }
}

/** Keeps one avatar for each person. */
export class Crowd extends Group {
  readonly #figures = new Map<number, Figure>();
  readonly fit: AvatarFit;

  constructor(fit: AvatarFit) {
    super();
    this.fit = fit;
  }

  update(people: Person[], level: Level, eye: Vec3, seconds: number): void {
    const present = new Map(people.map(({ id, fit }) => [id, fit ?? this.fit]));
    for (const [id, figure] of this.#figures) {
      if (present.get(id) === figure.fit) continue;
      figure.dispose();
      this.#figures.delete(id);
    }
    for (const person of people) {
      let figure = this.#figures.get(person.id);
      if (!figure) {
        figure = new Figure(person.fit ?? this.fit, colourOf(person.id));
        this.#figures.set(person.id, figure);
        this.add(figure);
      }
      figure.update(person, level, seconds);
      const head = v3.add(person.position, [0, 0.9 * figure.fit.height, 0]);
      figure.visible = v3.distance(head, eye) > TOO_CLOSE;
    }
  }

  override dispose(): void {
    for (const figure of this.#figures.values()) figure.dispose();
    this.#figures.clear();
    this.removeFromParent();
  }
}
