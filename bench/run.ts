// `npm run bench -- [suite...]`: runs the named files of suites/, or all of them, and writes
// results/<suite>.json. With `--only <words>` it runs some cases, and writes nothing. See README.md.

import { execFileSync, execSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { measure, type Measurement, type Suite } from './harness.ts';

/** What results/<suite>.json holds. */
export interface Results {
  suite: string;
  date: string;
  /** `load` is the number of processes that wanted a core as the run began: near 0 is quiet. */
  machine: { cpu: string; cores: number; memoryGb: number; system: string; load: number };
  versions: Record<string, string>;
  /** One for each engine in each case. */
  rows: Measurement[];
}

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const readJson = (path: string) => JSON.parse(readFileSync(here(path), 'utf8'));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function installedVersion(name: string): string | undefined {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(here(manifest)) ? readJson(manifest).version : undefined;
}

function installPeers(): void {
  const wanted = Object.entries(readJson('package.json').dependencies);
  if (wanted.every(([name, version]) => installedVersion(name) === version)) return;
  console.log('Installing the engines to compare with...');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: here('.'), stdio: 'inherit' });
}

function print(rows: Measurement[]): void {
  const fastest = Math.min(...rows.map(({ median }) => median));
  for (const [index, { group, case: name, engine, median, unit, quality }] of rows.entries()) {
    if (name !== rows[index - 1]?.case) console.log(`\n${group}: ${name}`);
    const time = `${Number(median.toPrecision(3))} ${unit}`.padStart(12);
    const ratio = `${(median / fastest).toFixed(2)}×`.padStart(10);
    const judged = Object.entries(quality ?? {}).map(([key, value]) => `  ${key} ${value}`);
    console.log(`  ${engine.padEnd(36)}${time}${ratio}${judged.join('')}`);
  }
}

const loadSuite = async (name: string): Promise<Suite> =>
  (await import(`./suites/${name}.ts`)).default;

/** For use while tuning. The results on file stay those of one whole run. */
async function runCases(name: string, words: string): Promise<void> {
  let found = false;
  for await (const comparison of (await loadSuite(name)).comparisons()) {
    const title = `${comparison.group}: ${comparison.case}`;
    if (!title.toLowerCase().includes(words.toLowerCase())) continue;
    found = true;
    print(await measure(comparison));
  }
  if (!found) fail(`No timed case of the suite "${name}" has "${words}" in its name.`);
}

async function runSuite(name: string): Promise<void> {
  const suite = await loadSuite(name);
  const results: Results = {
    suite: name,
    date: new Date().toISOString().slice(0, 10),
    machine: {
      cpu: cpus()[0]?.model.trim() ?? 'unknown',
      cores: availableParallelism(),
      memoryGb: Math.round(totalmem() / 2 ** 30),
      system: `${process.platform} ${process.arch}`,
      load: Number(loadavg()[0].toFixed(1)),
    },
    versions: {
      node: process.versions.node,
      halfspace: readJson('../package.json').version,
      ...Object.fromEntries(suite.peers.map((peer) => [peer, installedVersion(peer)])),
    },
    rows: [],
  };
  for await (const comparison of suite.comparisons()) {
    const rows = await measure(comparison);
    print(rows);
    results.rows.push(...rows);
  }
  if (suite.summarise) {
    const rows = suite.summarise(results.rows);
    print(rows);
    results.rows.unshift(...rows);
  }
  if (suite.sizes) {
    const rows = await suite.sizes();
    print(rows);
    results.rows.push(...rows);
  }
  for await (const rows of suite.observations?.() ?? []) {
    print(rows);
    results.rows.push(...rows);
  }
  if (results.rows.length === 0) return;
  mkdirSync(here('results'), { recursive: true });
  writeFileSync(here(`results/${name}.json`), `${JSON.stringify(results, null, 2)}\n`);
  console.log(`\nWrote bench/results/${name}.json`);
}

const known = globSync('*.ts', { cwd: here('suites') })
  .sort()
  .map((file) => file.slice(0, -'.ts'.length));
const { values, positionals } = parseArgs({
  options: { only: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  fail(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);
}
if (values.only !== undefined && names.length > 1) fail('With --only, name one suite.');

installPeers();
if (values.only !== undefined) {
  await runCases(names[0], values.only);
} else if (names.length === 1) {
  await runSuite(names[0]);
} else {
  // A process each, so that no suite inherits another's heap or compiled code.
  for (const name of names)
    execFileSync(process.execPath, [here('run.ts'), name], { stdio: 'inherit' });
}
