// All that the page does for a sandbox. The requests may come from a stranger's code.

import { modulesFor } from './linker.ts';
import { isRoomChannel } from './protocol.ts';
import type { FetchAnswer, ImportAnswer, Request, SocketNews, SocketOrder } from './protocol.ts';

/** Some hosts would decode an escaped slash, and follow it out of the site. */
export function isOfSite(address: string, site: string): boolean {
  const url = URL.parse(address);
  return url !== null && url.href.startsWith(site) && !/%2f|%5c/i.test(url.pathname);
}

export class Gateway {
  readonly #site: string;
  readonly #ended: AbortSignal;

  /** @param ended - Closes whatever was opened for the sandbox. */
  constructor(site: string, ended: AbortSignal) {
    this.#site = site;
    this.#ended = ended;
  }

  serve(request: Request, port: MessagePort): void {
    const answer = (work: Promise<ImportAnswer | FetchAnswer>) =>
      work.catch(({ message }) => ({ error: message })).then((data) => port.postMessage(data));
    if (request.type === 'import') void answer(this.#import(request.url));
    if (request.type === 'fetch') void answer(this.#fetch(request.url, request.method));
    if (request.type === 'socket') this.#socket(request.url, request.protocols, port);
    if (request.type === 'channel') this.#channel(request.name, port);
  }

  async #import(url: string): Promise<ImportAnswer> {
    this.#requireOfSite(url);
    return { modules: await modulesFor(url) };
  }

  #requireOfSite(url: string): void {
    if (!isOfSite(url, this.#site)) throw new Error(`${url} is not a part of this site.`);
  }

  async #fetch(url: string, method: string): Promise<FetchAnswer> {
    this.#requireOfSite(url);
    const response = await fetch(url, {
      method: method === 'HEAD' ? 'HEAD' : 'GET',
      signal: this.#ended,
    });
    const type = response.headers.get('content-type');
    return { status: response.status, type, body: await response.arrayBuffer() };
  }

  /** A relay admits its site's origin, and would refuse an opaque one. */
  #socket(url: string, protocols: string[], port: MessagePort): void {
    const tell = (news: SocketNews) => port.postMessage(news);
    let socket: WebSocket;
    try {
      socket = new WebSocket(url, protocols);
    } catch (error) {
      return tell({ type: 'close', code: 1006, reason: (error as Error).message });
    }
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => tell({ type: 'open', protocol: socket.protocol });
    socket.onmessage = ({ data }) => tell({ type: 'message', data });
    socket.onclose = ({ code, reason }) => tell({ type: 'close', code, reason });
    port.onmessage = ({ data: order }: MessageEvent<SocketOrder>) => {
      if (order.type === 'close') socket.close(order.code, order.reason);
      else if (socket.readyState === socket.OPEN) socket.send(order.data);
    };
    this.#ended.addEventListener('abort', () => socket.close());
  }

  #channel(name: string, port: MessagePort): void {
    if (typeof name !== 'string' || !isRoomChannel(name)) return;
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => port.postMessage(data);
    port.onmessage = ({ data }) => (data ? channel.postMessage(data.message) : channel.close());
    this.#ended.addEventListener('abort', () => channel.close());
  }
}
