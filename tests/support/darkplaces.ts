// Has the DarkPlaces engine load a level, and asks it questions through a few lines of QuakeC.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
const find = (name) => folders.map((folder) => join(folder, name)).find(existsSync);
const [server, fteqcc, unshare] = ['darkplaces-server', 'fteqcc', 'unshare'].map(find);

export const hasDarkPlaces = Boolean(server && fteqcc && unshare);

/** The engine finds its variables by name, and adds those that a program leaves out. */
const PRELUDE = `
entity self;
float trace_fraction;
float trace_startsolid;
.string classname;
void(vector from, vector to, float ignoring, entity owner) traceline = #16;
void(entity item) remove = #15;
void(string text, ...) print = #339;
string(float value) ftos = #26;
float(vector point) pointcontents = #41;
void(vector from, vector low, vector high, vector to, float ignoring, entity owner) tracebox = #90;
float(vector eye, entity item) checkpvs = #240;
entity() spawn = #14;
void(entity item, vector point) setorigin = #2;
entity marker;

void() StartFrame = {};
// Debian's fteqcc crashes on a call like ask('1 2 3', '4 5 6'), so the points come as numbers.
void(float x, float y, float z, float toX, float toY, float toZ) ask = {
  local vector from, to;
  from_x = x; from_y = y; from_z = z;
  to_x = toX; to_y = toY; to_z = toZ;
  print("ANSWER ", ftos(pointcontents(from)));
  traceline(from, to, 1, self);
  print(" ", ftos(trace_fraction));
  tracebox(from, '-16 -16 -24', '16 16 32', from, 1, self);
  print(" ", ftos(trace_startsolid));
  tracebox(from, '-32 -32 -24', '32 32 64', from, 1, self);
  print(" ", ftos(trace_startsolid));
  setorigin(marker, to);
  print(" ", ftos(checkpvs(from, marker)), "\\n");
};
`;

/** For each `[from, to]`: what is at `from` in each hull, and how far a line gets towards `to`. */
export function askDarkPlaces({ bsp, lit }, lines) {
  if (!hasDarkPlaces) throw new Error('Install darkplaces-server, fteqcc and util-linux.');
  const base = mkdtempSync(join(tmpdir(), 'halfspace-darkplaces-'));
  const game = join(base, 'id1');
  try {
    mkdirSync(join(game, 'maps'), { recursive: true });
    writeFileSync(join(game, 'maps/subject.bsp'), bsp);
    if (lit) writeFileSync(join(game, 'maps/subject.lit'), lit);
    const calls = lines.map(([from, to]) => `ask(${[...from, ...to].join(', ')});`);
    const program = `${PRELUDE}void() worldspawn = {\nmarker = spawn();\n${calls.join('\n')}\n};\n`;
    writeFileSync(join(game, 'questions.qc'), program);
    writeFileSync(join(game, 'progs.src'), 'progs.dat\nquestions.qc\n');
    const options = { cwd: game, encoding: 'utf8', timeout: 60_000, stdio: 'pipe' } as const;
    execFileSync(fteqcc, [], options);

    // The engine has a network of its own with nothing on it, and announces itself to nobody.
    const loopback = ['-ip', '127.0.0.1', '+net_address_ipv6', '::1'];
    const flags = ['-basedir', base, '-nohome', ...loopback, '+sv_public', '-1'];
    // By default its lines stop at faces, and so at vines and not at `skip`. This has them use the tree.
    const commands = [
      '+sv_gameplayfix_q1bsptracelinereportstexture',
      '0',
      '+map',
      'subject',
      '+quit',
    ];
    const log = execFileSync(unshare, ['-rn', server, ...flags, ...commands], options);
    const answers = [...log.matchAll(/^ANSWER (.*)$/gm)].map(([, line]) => {
      const [contents, fraction, hull1, hull2, inPvs] = line.trim().split(/\s+/).map(Number);
      return { contents, fraction, blocked: [hull1 === 1, hull2 === 1], inPvs: inPvs === 1 };
    });
    // LHNET's lines are about the sockets that it could not open.
    return { answers, log: log.replaceAll(/^(ANSWER|LHNET).*\n/gm, '') };
  } finally {
    rmSync(base, { recursive: true });
  }
}
