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

export { HalfspaceError } from '../core/error.ts';
export { broadcastChannelTransport } from './broadcast-transport.ts';
export type { Clock } from './clock.ts';
export { ClockOffset } from './clock-offset.ts';
export type { SharedFile } from './file-identity.ts';
export { IdServer, splitId, type IdServerOptions } from './ids.ts';
export { Inbox } from './inbox.ts';
export type { Interest, InterestIn, LevelInterest, Viewpoint } from './interest.ts';
export type { SharedLevel } from './level-version.ts';
export { ROOM_LIMITS } from './limits.ts';
export type { ObjectState } from './object-record.ts';
export { deadReckon, interpolatePeer, turnBetween } from './pose.ts';
export type { Interpolate, PeerPose, PeerSample, Predict } from './pose.ts';
export { Relay, type RelayListener, type RelayOptions } from './relay.ts';
export { join } from './room.ts';
export type { CallDetails, ChatLine, JoinOptions, Method } from './room-types.ts';
export type { Room, RoomEvents, RoomStatus, Traffic } from './room-types.ts';
export type { Peer } from './peer.ts';
export { LossCounter, nextSequence, sequenceGap } from './sequence.ts';
export type { ObjectPose, SharedObject } from './shared-objects.ts';
export { Simulation } from './simulation/simulation.ts';
export type { Conditions, Counter, Machine, MachineOptions } from './simulation/types.ts';
export type { Packet, PacketMessage, SimulationOptions, Topology } from './simulation/types.ts';
export type { Connection, ConnectionListener, Transport } from './transport.ts';
export { webSocketTransport } from './websocket-transport.ts';
