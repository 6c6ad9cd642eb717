// Behind every npm script. It runs on whatever Node is at hand, finds one that is new enough for
// the site's tools, installs the dependencies if they have changed, and hands over to tasks.ts.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
const root = dirname(dirname(fileURLToPath(import.meta.url)));
const windows = process.platform === 'win32';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, args) {
  // Progress goes to standard error, because `npm pack` prints its result on standard output.
  const { status } = spawnSync(command, args, { cwd: root, stdio: [0, 2, 2], shell: windows });
  if (status !== 0) fail(`Failed: ${command} ${args.join(' ')}`);
}

function findNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0) {
    return process.execPath;
  }
  const prefix = join('.tools', 'node');
  const node = join(root, prefix, windows ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;

  const conda = ['micromamba', 'conda'].find(
    (name) => spawnSync(name, ['--version'], { shell: windows }).status === 0,
  );
  if (!conda) {
    fail(`Install Node ${OLDEST_NODE} or later (this is ${process.versions.node}), or micromamba.`);
  }
  console.error(`Node ${process.versions.node} is too old: fetching Node 24 into ${prefix}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(conda, ['create', '-y', '-q', '-p', `./${prefix}`, ...channel, 'nodejs=24']);
  return node;
}

function install() {
  const stamp = join(root, 'node_modules', '.installed');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run('npm', [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--no-dry-run',
    '--no-audit',
    '--no-fund',
  ]);
  writeFileSync(stamp, wanted);
}

// npm runs `prepare` to pack us, or to install us from git, but also after an install in here.
const { npm_command: npmCommand, INIT_CWD: calledFrom = '' } = process.env;
const installingHere = ['install', 'ci'].includes(npmCommand) && calledFrom.startsWith(root);
if (process.argv[2] === 'prepare' && installingHere) process.exit(0);

const node = findNode();
const programs = [dirname(node), join(root, 'node_modules', '.bin')];
process.env.PATH = [...programs, process.env.PATH].join(delimiter);
install();

const tasks = join(root, 'scripts', 'tasks.ts');
const child = spawn(node, [tasks, ...process.argv.slice(2)], { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
