import { compileMap, HalfspaceError } from 'halfspace/compiler';
import type { Job, Report } from './messages.ts';
import { siteWadsFor } from './site-wads.ts';

const send = (report: Report) => postMessage(report);

addEventListener('message', async ({ data: { text, options } }: MessageEvent<Job>) => {
  try {
    const result = await compileMap(text, {
      ...options,
      wads: [...(options.wads ?? []), ...(await siteWadsFor(text))],
      onProgress: (progress) => send({ kind: 'progress', progress }),
    });
    send({ kind: 'result', result });
  } catch (error) {
    if (error instanceof HalfspaceError) {
      send({ kind: 'refusal', code: error.code, message: error.message });
    } else {
      send({ kind: 'crash', error });
    }
  }
});
