import { fromQuake, toQuake, trace, type Level } from 'halfspace/bsp';
import { v3, type Vec3 } from 'halfspace/math';
import { BufferAttribute, CircleGeometry, Mesh, MeshBasicMaterial } from 'three';

/** Metres. */
const RADIUS = 0.5;
const ABOVE_FLOOR = 0.02;

/** Metres above the floor at which a person's shadow has faded away. */
const REACH = 2.5;

const DARKNESS = 0.45;

/** A soft dark patch under someone. Without one it is hard to tell standing from hovering. */
export class Shadow extends Mesh<CircleGeometry, MeshBasicMaterial> {
  constructor() {
    const disc = new CircleGeometry(RADIUS, 20).rotateX(-Math.PI / 2);
    // Clear black everywhere, except that the first vertex, the centre, is opaque.
    const colours = new Float32Array(4 * disc.attributes.position.count);
    colours[3] = 1;
    disc.setAttribute('color', new BufferAttribute(colours, 4));
    super(
      disc,
      new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
    );
  }

  /** Lies on the floor below some feet. Its parent must be at those feet. */
  fallFrom(feet: Vec3, level: Level): void {
    const [above, below] = [0.5, -REACH].map((rise) => toQuake(v3.add(feet, [0, rise, 0])));
    const { end, startSolid } = trace(level, above, below);
    const drop = feet[1] - fromQuake(end)[1];
    this.position.y = ABOVE_FLOOR - drop;
    this.material.opacity = startSolid ? 0 : DARKNESS * (1 - drop / REACH);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
