// `halfspace serve`

import { fileURLToPath } from 'node:url';
import { DEFAULT_CAPACITY } from '../net/limits.ts';
import { MAX_CAPACITY } from '../net/relay.ts';
import { startCourse } from './course-server.ts';
import { parseFlags, usageError, wholeNumber } from './flags.ts';
import { readLevelFile } from './level-file.ts';
import { LOOPBACK } from './listen.ts';

const DEFAULT_PORT = '4321';

export const SERVE_HELP = `halfspace serve [options]
  Serves the course and its relay on one port.

  --port N         ${DEFAULT_PORT}, or $PORT; 0 takes any free port
  --host H         ${LOOPBACK}; 0.0.0.0 lets other machines in
  --level FILE     A .bsp to walk in, with the .lit beside it if there is one
  --origin URL     Another site whose pages may use the relay; may be repeated
  --capacity N     The most people in one room: ${DEFAULT_CAPACITY}
  --site DIR       A built site to serve in place of the package's own
  --base /PATH/    The path that the site was built for`;

export async function serve(args: string[], packageRoot: URL): Promise<void> {
  const { values } = parseFlags({
    args,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: LOOPBACK },
      level: { type: 'string' },
      origin: { type: 'string', multiple: true },
      capacity: { type: 'string', default: String(DEFAULT_CAPACITY) },
      site: { type: 'string', default: fileURLToPath(new URL('build', packageRoot)) },
      base: { type: 'string', default: '/' },
    },
  });
  const portSource = values.port === undefined ? 'PORT' : '--port';
  const course = await startCourse({
    port: wholeNumber(portSource, values.port ?? (process.env.PORT || DEFAULT_PORT), 0, 65535),
    host: values.host,
    origins: values.origin,
    capacity: wholeNumber('--capacity', values.capacity, 1, MAX_CAPACITY),
    site: values.site,
    base: tidyBase(values.base),
    level: values.level === undefined ? undefined : await readLevelFile(values.level),
  });
  // npm passes on a Ctrl+C that the terminal has already delivered, so a signal may come twice.
  process.on('SIGINT', course.close).on('SIGTERM', course.close);
  console.log(`Halfspace is at ${course.url}`);
}

function tidyBase(base: string): string {
  if (/[?#:\\]/.test(base)) throw usageError(`--base must be a path like /course/, not "${base}".`);
  return new URL(`/${base}/`.replace(/\/+/g, '/'), 'http://host').pathname;
}
