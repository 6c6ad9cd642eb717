import type { Level } from '../bsp/level.ts';
import type { Vec3 } from '../math/types.ts';

// The fields of a node in the flat tables.
const PLANE_SIZE = 4;
const LINK_SIZE = 3;
const FRONT = 0;
const BACK = 1;
const PLANE = 2;

/** What a ray ran into. */
export const NOTHING = 0;
export const WALL = 1;
export const SKY = 2;

/** Casts rays through the world's tree. Lighting needs millions, so it allocates nothing. */
export class RayCaster {
  /** Of the last ray that was stopped: how far it got, in multiples of its direction. */
  reach = 0;
  /** The leaf that it was leaving, or -1 if it started in a wall. */
  leaf = -1;
  /** The plane that it was crossing. */
  plane = -1;

  private readonly root: number;
  private readonly planes: Float64Array;
  private readonly links: Int32Array;
  private readonly obstacles: Uint8Array;
  // The far parts of the ray, put aside while a nearer part is followed.
  private readonly farNodes: Int32Array;
  private readonly farPlanes: Int32Array;
  private readonly farEnds: Float64Array;

  constructor({ nodes, planes, leaves, models }: Level) {
    this.root = models[0].roots[0];
    this.planes = Float64Array.from(
      nodes.flatMap(({ plane }) => [...planes[plane].normal, planes[plane].distance]),
    );
    this.links = Int32Array.from(nodes.flatMap(({ front, back, plane }) => [front, back, plane]));
    this.obstacles = Uint8Array.from(leaves, ({ contents }) =>
      contents === 'solid' ? WALL : contents === 'sky' ? SKY : NOTHING,
    );
    this.farNodes = new Int32Array(nodes.length);
    this.farPlanes = new Int32Array(nodes.length);
    this.farEnds = new Float64Array(nodes.length);
  }

  /**
   * What lies between `from` and `from + (x, y, z) * limit`.
   *
   * At each node the ray is on one side, or it crosses. If it crosses, follow the near part first,
   * so the leaves come in order and the first that is closed is the answer.
   */
  cast(from: Vec3, x: number, y: number, z: number, limit: number): number {
    const { planes, links, obstacles, farNodes, farPlanes, farEnds } = this;
    const fromX = from[0];
    const fromY = from[1];
    const fromZ = from[2];
    let node = this.root;
    let start = 0;
    let end = limit;
    let waiting = 0;
    this.leaf = -1;
    for (;;) {
      while (node >= 0) {
        const at = node * PLANE_SIZE;
        const link = node * LINK_SIZE;
        const height =
          planes[at] * fromX + planes[at + 1] * fromY + planes[at + 2] * fromZ - planes[at + 3];
        const climb = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z;
        const near = height + climb * start > 0 ? FRONT : BACK;
        const far = height + climb * end > 0 ? FRONT : BACK;
        if (near !== far) {
          farNodes[waiting] = links[link + far];
          farPlanes[waiting] = links[link + PLANE];
          farEnds[waiting++] = end;
          end = -height / climb;
        }
        node = links[link + near];
      }
      if (obstacles[~node] !== NOTHING) {
        this.reach = start;
        return obstacles[~node];
      }
      if (waiting === 0) return NOTHING;
      this.leaf = ~node;
      start = end;
      end = farEnds[--waiting];
      node = farNodes[waiting];
      this.plane = farPlanes[waiting];
    }
  }
}
