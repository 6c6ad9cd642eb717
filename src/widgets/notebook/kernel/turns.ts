/**
 * Makes cells that are due together run one at a time, from the top of the page. The runtime orders
 * only cells that share names, but two that both change one `world` must keep their order too.
 */
export class Turns {
  /** Every cell, each after those that it stands on. */
  order: string[] = [];
  readonly #due = new Map<string, { round: number; left: Promise<void>; leave(): void }>();
  #round = 0;

  /** Cells that join without a pause between them make up one round. */
  join(cell: string): void {
    this.leave(cell);
    let leave = () => {};
    const left = new Promise<void>((resolve) => (leave = resolve));
    this.#due.set(cell, { round: this.#round, left, leave });
    queueMicrotask(() => this.#round++);
  }

  async wait(cell: string): Promise<void> {
    const round = this.#due.get(cell)?.round;
    const earlier = this.order.slice(0, this.order.indexOf(cell)).map((id) => this.#due.get(id));
    await Promise.all(earlier.map((turn) => (turn?.round === round ? turn?.left : undefined)));
  }

  leave(cell: string): void {
    this.#due.get(cell)?.leave();
    this.#due.delete(cell);
  }
}
