import { invalid } from '../collision/validate.ts';
import { handles, type Body, type BodyContact } from './body.ts';
import type { Simulation } from './simulation.ts';

/** Two bodies that have begun or ceased to touch. */
export interface ContactEvent {
  /** One body. If only one of the two is dynamic, this is the other. */
  a: Body;
  /** The other, which is dynamic. */
  b: Body;
  /** Where they first touched, as `b.contacts()` gives it. Empty at the end, and for a sensor. */
  contacts: BodyContact[];
  /** The sum of those contacts' impulses, in newton seconds: how hard they met. */
  impulse: number;
}

/** What a world can tell of. Removing a body ends its contacts. */
export type WorldEventName = 'contactStart' | 'contactEnd';

type Listener = (event: ContactEvent) => void;

/** Tells listeners what a step has changed, once it is over and the world is safe to change. */
export class Events {
  readonly #simulation: Simulation;
  readonly #listeners = { contactStart: new Set<Listener>(), contactEnd: new Set<Listener>() };
  #told = 0;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  on(name: WorldEventName, listener: Listener): () => void {
    if (!Object.hasOwn(this.#listeners, name)) {
      throw invalid('The event', '"contactStart" or "contactEnd"', name);
    }
    if (typeof listener !== 'function') throw invalid('The listener', 'a function', listener);
    const { contactStart, contactEnd } = this.#listeners;
    this.#listeners[name].add(listener);
    this.#simulation.reporting = true;
    return () => {
      this.#listeners[name].delete(listener);
      this.#simulation.reporting = contactStart.size + contactEnd.size > 0;
    };
  }

  /** If a listener throws, the events that are left wait for the next step. */
  flush(): void {
    const { changes } = this.#simulation;
    while (this.#told < changes.length) {
      const { pair, contacts: found } = changes[this.#told++];
      const a = handles.get(pair.a)!;
      const b = handles.get(pair.b)!;
      // A contact of a body that an earlier listener removed neither starts nor ends.
      if (found ? a.removed || b.removed : !pair.announced) continue;
      pair.announced = found !== null;
      const contacts = (found ?? []).map((contact) => ({ other: a, ...contact }));
      const impulse = contacts.reduce((sum, contact) => sum + contact.impulse, 0);
      for (const listener of Array.from(this.#listeners[found ? 'contactStart' : 'contactEnd'])) {
        listener({ a, b, contacts, impulse });
      }
    }
    changes.length = 0;
    this.#told = 0;
  }
}
