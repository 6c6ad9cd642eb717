import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

const entry = 'src/lib/net/index.ts';
const quiet = { configFile: false, logLevel: 'silent', publicDir: false };

test("a bundle for the browser uses the browser's WebSocket, and nothing from Node", async () => {
  const [{ output }] = await build({
    ...quiet,
    build: { write: false, lib: { entry, formats: ['es'] } },
  });
  expect(output[0].code).toContain('globalThis.WebSocket');
  expect(output[0].moduleIds.filter((id) => /\/(ws|lib\/node)\//.test(id))).toEqual([]);
});

test("Vite's server, which renders pages under npm run dev, can load the source", async () => {
  const server = await createServer({
    ...quiet,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    cacheDir: 'node_modules/.vite-platforms-test',
  });
  onTestFinished(() => server.close());
  expect(await server.ssrLoadModule(`/${entry}`)).toHaveProperty('join');
});
