// The site, the level and the relay, all on one port.

import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import compression from '@polka/compression';
import type { LevelFile } from './level-file.ts';
import { listen, stopListening } from './listen.ts';
import { redirect, reply, SiteFiles } from './site-files.ts';

export interface CourseOptions {
  port: number;
  host: string;
  /** The folder of the built site. */
  site: string;
  /** The path that the site was built for, with a slash at each end. */
  base: string;
  level: LevelFile | undefined;
}

const COMPRESSIBLE = /text|javascript|json|xml|wasm|gltf|octet-stream/;

export async function startCourse({ port, host, site, base, level }: CourseOptions) {
  const files = new SiteFiles(site, base);
  const extras = describeServer(level);
  const compress = compression({ mimes: COMPRESSIBLE, level: 4 });

  function route(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const url = `http://host${request.url}`;
    if (!URL.canParse(url)) return files.notFound(response);
    const { pathname, search } = new URL(url);
    if (!pathname.startsWith(base)) {
      const meantHome = pathname === '/' || `${pathname}/` === base;
      return meantHome ? redirect(response, 302, base + search) : files.notFound(response);
    }
    const path = pathname.slice(base.length);
    const extra = extras.get(path);
    if (extra) return reply(response, 200, extra.type, extra.body);
    return files.serve(request, response, `/${path}`, search);
  }

  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => route(request, response));
  });
  const address = await listen(server, port, host);
  return { url: `http://${address}${base}`, close: () => stopListening(server) };
}

/** server.json, which tells the page what this server offers, and the files that it names. */
function describeServer(level: LevelFile | undefined) {
  const extras = new Map<string, { type: string; body: string | Uint8Array }>();
  const offer = (url: string, body: Uint8Array) => {
    extras.set(url, { type: 'application/octet-stream', body });
    return url;
  };
  const offered = level && {
    name: level.name,
    url: offer('served/level.bsp', level.bsp),
    lit: level.lit ? offer('served/level.lit', level.lit) : null,
  };
  const body = JSON.stringify({ relay: 'relay', level: offered ?? null });
  return extras.set('server.json', { type: 'application/json', body });
}
