// Behind every npm script. It runs on whatever Node is at hand, finds one that is new enough for
// the site's tools, installs the dependencies if they have changed, and hands over to tasks.ts.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
const root = dirname(dirname(fileURLToPath(import.meta.url)));
const windows = process.platform === 'win32';

function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * On Windows npm and conda are batch files, which only a shell can start. So a line must be fixed
 * text: a path or an argument of the user's would be split at its spaces.
 */
function run(line) {
  // Progress goes to standard error, because `npm pack` prints its result on standard output.
  const { status } = spawnSync(line, { cwd: root, stdio: [0, 2, 2], shell: true });
  if (status !== 0) fail(`Failed: ${line}`);
}

const isNewEnough = (version) => version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0;

function isUsable(node) {
  const { status, stdout } = spawnSync(node, ['--version'], { encoding: 'utf8' });
  return status === 0 && isNewEnough(stdout.trim().replace(/^v/, ''));
}

function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const prefix = join('.tools', 'node');
  const node = join(root, prefix, windows ? 'node.exe' : 'bin/node');
  if (isUsable(node)) return node;

  const conda = ['micromamba', 'conda'].find(
    (name) => spawnSync(`${name} --version`, { shell: true }).status === 0,
  );
  if (!conda) {
    fail(`Install Node ${OLDEST_NODE} or later (this is ${process.versions.node}), or micromamba.`);
  }
  console.error(`Node ${process.versions.node} is too old: fetching Node 24 into ${prefix}`);
  // An interrupted fetch leaves a folder that conda will not install into.
  rmSync(join(root, prefix), { recursive: true, force: true });
  run(`${conda} create -y -q -p ./${prefix} --override-channels -c conda-forge nodejs=24`);
  if (!isUsable(node)) fail(`${conda} left no working Node in ${prefix}.`);
  return node;
}

function install() {
  const stamp = join(root, 'node_modules', '.installed');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run('npm ci --ignore-scripts --include=dev --no-dry-run --no-audit --no-fund');
  writeFileSync(stamp, wanted);
}

/** npm runs `prepare` to pack us or to install us elsewhere, but also when no build is wanted. */
function isPrepareNeeded() {
  const { npm_command: npmCommand, INIT_CWD: calledFrom } = process.env;
  // npx is about to run our command. A new build would replace a site made for another BASE_PATH.
  if (npmCommand === 'exec') {
    return !['dist/node/cli.js', 'build/index.html'].every((path) => existsSync(join(root, path)));
  }
  const isCalledHere = calledFrom && (realpathSync(calledFrom) + sep).startsWith(root + sep);
  return !(['install', 'ci'].includes(npmCommand) && isCalledHere);
}

if (process.argv[2] === 'prepare' && !isPrepareNeeded()) process.exit(0);

const node = findNode();
const programs = [dirname(node), join(root, 'node_modules', '.bin')];
process.env.PATH = [...programs, process.env.PATH].join(delimiter);
install();

const tasks = join(root, 'scripts', 'tasks.ts');
const child = spawn(node, [tasks, ...process.argv.slice(2)], { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
