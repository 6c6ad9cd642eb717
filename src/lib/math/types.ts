/** A point or a direction in the plane: `[x, y]`. */
export type Vec2 = [x: number, y: number];

/** A point or a direction in space: `[x, y, z]`. */
export type Vec3 = [x: number, y: number, z: number];

/** A rotation, as a quaternion of unit length: `[x, y, z, w]`. */
export type Quat = [x: number, y: number, z: number, w: number];
