// The built site as a static host would serve it: index pages, redirects and a 404 page.

import { existsSync, realpathSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import send from 'send';
import { HalfspaceError } from '../core/error.ts';
import { redirect, reply } from './reply.ts';

/** The build names these files by a hash of their content, so they never change. */
const HASHED_FILES = '/_astro/';

export class SiteFiles {
  readonly #root: string;
  readonly #base: string;

  constructor(folder: string, base: string) {
    if (!existsSync(join(folder, 'index.html'))) {
      throw new HalfspaceError(
        'not-found',
        `There is no site in ${folder}: it has no index.html. "npm run build" makes one.`,
      );
    }
    this.#root = realpathSync(folder);
    this.#base = base;
  }

  /** @param path - Below the base, from its leading slash, and still percent-encoded. */
  async serve(request: IncomingMessage, response: ServerResponse, path: string, query: string) {
    if (!(await this.#holds(path))) return this.notFound(response);
    const hashed = path.startsWith(HASHED_FILES);
    // A range of a compressed reply would count the wrong bytes.
    const options = { root: this.#root, acceptRanges: false };
    send(request, path, { ...options, immutable: hashed, maxAge: hashed ? '1y' : 0 })
      .on('directory', () => {
        // A second leading slash would send the browser to another host.
        redirect(response, 301, `${this.#base}${path.replace(/^\/+/, '')}/${query}`);
      })
      .on('error', () => this.notFound(response))
      .pipe(response);
  }

  async notFound(response: ServerResponse): Promise<void> {
    const page = await readFile(join(this.#root, '404.html')).catch(() => 'Not found.');
    if (response.headersSent) response.destroy();
    else reply(response, 404, 'text/html; charset=utf-8', page);
  }

  /** Whether the file exists and, once every link is followed, lies inside the site. */
  async #holds(path: string): Promise<boolean> {
    try {
      const index = path.endsWith('/') ? 'index.html' : '';
      const file = await realpath(join(this.#root, decodeURIComponent(path), index));
      return file.startsWith(this.#root + sep);
    } catch {
      return false;
    }
  }
}
