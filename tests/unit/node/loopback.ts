// Real servers and clients on loopback, each closed when its test ends.

import { request } from 'node:http';
import { join, webSocketTransport } from 'halfspace/net';
import { startRelay } from 'halfspace/node';
import { onTestFinished, vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

export async function start(options = {}) {
  const relay = await startRelay(options);
  onTestFinished(() => relay.close());
  return relay;
}

export async function enter(url, name) {
  const room = await join({ transport: webSocketTransport(url), room: 'hall', name });
  onTestFinished(() => room.leave());
  const lines = [];
  room.on('chat', ({ text }) => lines.push(text));
  return Object.assign(room, { lines });
}

/** Unlike `fetch`, this sends the path as it is written, and follows no redirect. */
export function ask(url, path, options = {}) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    const answer = async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, text: String(body), body });
    };
    request({ hostname, port, path, agent: false, ...options }, answer)
      .on('error', reject)
      .end();
  });
}
