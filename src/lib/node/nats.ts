// NATS as a group: one subject for each room. It keeps no history and drops what is published while
// it restarts, which is just the kind of network that the group protocol was made for.

import { setTimeout as sleep } from 'node:timers/promises';
import { HalfspaceError } from '../math/error.ts';
import type { Transport } from '../net/transport.ts';

/** Milliseconds. */
const CONNECT_TIMEOUT = 5000;
const RECONNECT_WAIT = 250;
const PING_INTERVAL = 2000;
const FLUSH_TIMEOUT = 500;

export async function connectToNats(url: string) {
  const { address, ...settings } = readUrl(url);
  const { connect } = await import('@nats-io/transport-node').catch((cause) => {
    const message = 'NATS needs an optional package. Run "npm install @nats-io/transport-node".';
    throw new HalfspaceError('not-found', message, { cause });
  });
  const nats = await connect({
    ...settings,
    name: 'halfspace',
    noEcho: true,
    timeout: CONNECT_TIMEOUT,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RECONNECT_WAIT,
    // A server that has stopped reading is noticed, before much has piled up for it.
    pingInterval: PING_INTERVAL,
  }).catch((cause: Error) => {
    const message = `Cannot reach NATS at ${address} (${cause.message}). Is it running?`;
    throw new HalfspaceError('unreachable', message, { cause });
  });

  let isUp = true;
  void (async () => {
    for await (const { type } of nats.status()) {
      if (type === 'disconnect' || type === 'reconnect') isUp = type === 'reconnect';
    }
  })();

  const backbone: Transport = {
    address,
    group: true,
    connect(room, listener) {
      // In a subject, dots, stars and spaces have meanings. In a room's name they must have none.
      const subject = `halfspace.room.${Buffer.from(room).toString('base64url')}`;
      const subscription = nats.isClosed()
        ? undefined
        : nats.subscribe(subject, {
            callback: (error, message) =>
              error ? listener.closed(error.message) : listener.receive(message.data),
          });
      return {
        reliable: true,
        send(frame) {
          const fits = frame.length <= (nats.info?.max_payload ?? 0);
          if (isUp && fits && !nats.isClosed()) nats.publish(subject, frame);
        },
        close: () => subscription?.unsubscribe(),
      };
    },
  };

  async function close(): Promise<void> {
    // The goodbyes should get out, but a dead server must not hold us up.
    const patience = sleep(FLUSH_TIMEOUT, undefined, { ref: false });
    if (isUp && !nats.isClosed()) await Promise.race([nats.flush().catch(() => {}), patience]);
    await nats.close();
  }
  return { backbone, close };
}

/** The client takes credentials apart from the address, and no message may show them. */
function readUrl(url: string) {
  const full = url.includes('://') ? url : `nats://${url}`;
  const parsed = URL.canParse(full) ? new URL(full) : undefined;
  if (!parsed?.hostname || !/^(nats|tls):$/.test(parsed.protocol)) {
    const message =
      'That is not the address of a NATS server. One looks like nats://127.0.0.1:4222.';
    throw new HalfspaceError('invalid-argument', message);
  }
  const [user, pass] = [parsed.username, parsed.password].map(decodeURIComponent);
  return {
    address: `${parsed.protocol}//${parsed.host}`,
    servers: parsed.host,
    ...(parsed.protocol === 'tls:' && { tls: {} }),
    ...(pass ? { user, pass } : user && { token: user }),
  };
}
