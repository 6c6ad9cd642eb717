// `npm run bench -- [suite...]`: runs the named files of suites/, or all of them, and writes
// results/<suite>.json. See README.md.

import { execFileSync, execSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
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
  for (const [index, { group, case: name, engine, median, unit }] of rows.entries()) {
    if (name !== rows[index - 1]?.case) console.log(`\n${group}: ${name}`);
    const time = `${Number(median.toPrecision(3))} ${unit}`.padStart(12);
    console.log(`  ${engine.padEnd(36)}${time}${(median / fastest).toFixed(1).padStart(9)}×`);
  }
}

async function runSuite(name: string): Promise<void> {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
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
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);
  process.exit(1);
}

installPeers();
if (names.length === 1) {
  await runSuite(names[0]);
} else {
  // A process each, so that no suite inherits another's heap or compiled code.
  for (const name of names)
    execFileSync(process.execPath, [here('run.ts'), name], { stdio: 'inherit' });
}
