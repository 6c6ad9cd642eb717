/**
 * The game without a screen: a player who walks through a level, and avatars for the people they
 * meet. It takes input and gives plain snapshots, so it runs alike in a page, a worker and Node.
 *
 * @example
 * ```ts
 * import { readBsp } from 'halfspace/bsp';
 * import { Walkthrough } from 'halfspace/walkthrough';
 *
 * const walk = new Walkthrough(readBsp(bytes));
 * // On every frame:
 * const snapshot = walk.advance(seconds, { forward: 1, jump: false });
 * camera.position.fromArray(snapshot.eye);
 * camera.rotation.set(snapshot.pitch, snapshot.yaw, 0, 'YXZ');
 * room.move(snapshot);
 * ```
 *
 * @module walkthrough
 */

export { HalfspaceError } from '../math/error.ts';
export { Avatar } from './avatar.ts';
export { fitAvatar, type AvatarFit } from './avatar-fit.ts';
export type { Stance } from './place.ts';
export type { WalkInput } from './player.ts';
export { Walkthrough, type Snapshot, type WalkthroughOptions } from './walkthrough.ts';
export { groundHeight, groundsOf, type Grounds, type Tree } from './grounds.ts';
export { propsOf, type LevelProp } from './level-props.ts';
export { routesOf } from './routes.ts';
