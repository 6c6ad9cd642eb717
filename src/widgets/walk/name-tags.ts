import { toQuake, trace } from 'halfspace/bsp';
import { v3, type Vec3 } from 'halfspace/math';
import { Vector3 } from 'three';
import { colourOf } from './colours.ts';
import type { Person } from './crowd.ts';
import type { Stage } from './stage.ts';

/** Metres above the head. */
const TAG_GAP = 0.12;

const onScreen = new Vector3();

/** Names over people's heads. They are elements, so they stay sharp and stay text. */
export class NameTags {
  readonly #layer: HTMLElement;
  readonly #tags = new Map<number, HTMLElement>();

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  /** Call it after the stage has drawn. */
  update(people: Person[], stage: Stage): void {
    const present = new Set(people.map(({ id }) => id));
    for (const [id, tag] of this.#tags) {
      if (present.has(id)) continue;
      tag.remove();
      this.#tags.delete(id);
    }

    for (const person of people) {
      const tag = this.#tags.get(person.id) ?? this.#add(person);
      const head = v3.add(person.position, [0, stage.heightOf(person), 0]);
      const { x, y, z } = onScreen.set(head[0], head[1] + TAG_GAP, head[2]).project(stage.camera);
      const isInView = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
      tag.hidden = !isInView || !isInSight(head, stage);
      if (tag.hidden) continue;
      tag.style.left = `${50 + 50 * x}%`;
      tag.style.top = `${50 - 50 * y}%`;
    }
  }

  #add({ id, name }: Person): HTMLElement {
    const tag = document.createElement('bdi');
    tag.dataset.nameTag = '';
    tag.textContent = name;
    tag.style.setProperty('--person', colourOf(id));
    this.#tags.set(id, tag);
    return this.#layer.appendChild(tag);
  }
}

/** An element has no depth, so a trace must say whether a wall is in front of it. */
function isInSight(point: Vec3, { camera, view }: Stage): boolean {
  if (!view) return false;
  const eye = toQuake(camera.position.toArray());
  const drawn = view.entities.filter(({ visible }) => visible);
  return trace(view.level, eye, toQuake(point), 0, drawn).fraction === 1;
}
