import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from '~/widgets/files/download.ts';

const level = Uint8Array.of(29, 0, 0, 0);

test.for([
  ['unpacked', level],
  ['as it was built', gzipSync(level)],
  ['compressed a second time', gzipSync(gzipSync(level))],
])('a .gz file that arrives %s gives its contents', async ([, body]) => {
  vi.stubGlobal('fetch', async () => new Response(body));
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await download('generated/school.bsp.gz')).toEqual(level);
});
