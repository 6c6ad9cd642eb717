/**
 * Rooms in which people see each other move and read each other's chat, over any transport.
 *
 * @example
 * ```ts
 * import { join, webSocketTransport } from 'halfspace/net';
 *
 * const transport = webSocketTransport('ws://127.0.0.1:4321/relay');
 * const room = await join({ transport, room: 'hall', name: 'Red' });
 *
 * room.on('chat', ({ name, text }) => console.log(`${name}: ${text}`));
 * room.move({ position: [2, 0, 5], yaw: 0 });
 * room.say('Hello');
 * for (const peer of room.peers.values()) console.log(peer.name, peer.position);
 * room.leave();
 * ```
 *
 * @module net
 */

export { HalfspaceError } from '../math/error.ts';
export type { Clock } from './clock.ts';
export { ROOM_LIMITS } from './limits.ts';
export { interpolatePeer } from './pose.ts';
export type { Interpolate, PeerPose, PeerSample, Predict } from './pose.ts';
export { Relay, type RelayListener, type RelayOptions } from './relay.ts';
export { join } from './room.ts';
export type { ChatLine, JoinOptions, Room, RoomEvents, RoomStatus } from './room-types.ts';
export type { Peer } from './roster.ts';
export type { Connection, ConnectionListener, Transport } from './transport.ts';
export { webSocketTransport } from './websocket-transport.ts';
