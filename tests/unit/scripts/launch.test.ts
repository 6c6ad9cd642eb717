import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scriptOf } from '../../../scripts/tools.ts';
import { fakeClone } from './fake-clone.ts';

const BUILD = ['tsc', 'bundle', 'school', 'astro'];

// The fake programs are shell scripts.
describe.skipIf(process.platform === 'win32')('the launcher', { tags: 'slow' }, () => {
  test('it installs and builds once, and again when the lockfile changes', () => {
    const { launch, write, at } = fakeClone();
    expect(launch(['build'])).toMatchObject({ status: 0, programs: ['npm', ...BUILD] });
    expect(statSync(at('dist/node/cli.js')).mode & 0o111).toBe(0o111);
    expect(launch(['build'])).toMatchObject({ status: 0, programs: [] });
    write('package-lock.json', '{ "changed": true }');
    expect(launch(['build']).programs).toEqual(['npm', ...BUILD]);
  });

  test('a failed install or build stops it, and is tried again', () => {
    const { launch, program, tool } = fakeClone();
    program('npm', 'exit 1');
    const stderr = expect.stringContaining('Failed: npm ci');
    expect(launch(['build'])).toMatchObject({ status: 1, programs: ['npm'], stderr });
    program('npm');
    tool('astro', 'astro', "fs.mkdirSync('build', { recursive: true }); process.exit(7);");
    expect(launch(['build'])).toMatchObject({ status: 7, programs: ['npm', ...BUILD] });
    expect(launch(['build']).programs).toEqual(BUILD);
  });

  test('an unknown task is named', () => {
    const stderr = expect.stringContaining('There is no task "dance"');
    expect(fakeClone().launch(['dance'])).toMatchObject({ status: 2, stderr });
  });

  test('only the scripts in scripts/generate are run', () => {
    const { launch, write } = fakeClone();
    for (const name of ['.DS_Store', '._school.ts', 'Thumbs.db', 'school.ts~']) {
      write(`scripts/generate/${name}`, '\0\0\0\u0001Bud1');
    }
    expect(launch(['build'])).toMatchObject({ status: 0, programs: ['npm', ...BUILD] });
  });

  test('arguments arrive whole, even where Node is told that it is on Windows', () => {
    const { launch } = fakeClone();
    const level = 'my maps/"a" & %PATH% $HOME.bsp';
    launch(['build']);
    const pretend = "Object.defineProperty(process, 'platform', { value: 'win32' })";
    const inTasks = `if (process.argv[1].endsWith('tasks.ts')) ${pretend}`;
    const started = launch(['start', '--level', level], { pretend: inTasks });
    expect(started.called).toEqual([`halfspace|serve|--base|/|--level|${level}`]);
    expect(launch(['dev', level], { pretend: inTasks }).called.at(-1)).toBe(`astro|dev|${level}`);
  });

  test('start serves the site at the path that it was built for', () => {
    const { called } = fakeClone().launch(['start'], { env: { BASE_PATH: '/course/' } });
    expect(called.at(-1)).toBe('halfspace|serve|--base|/course/');
  });

  describe('prepare', () => {
    const prepare = ({ launch }, command, from) =>
      launch(['prepare'], { env: { npm_command: command, INIT_CWD: from } });

    test('npx leaves a built site as it is', () => {
      const clone = fakeClone();
      clone.launch(['build'], { env: { BASE_PATH: '/course/' } });
      expect(prepare(clone, 'exec', clone.root)).toMatchObject({ status: 0, programs: [] });
      expect(readFileSync(clone.at('build/index.html'), 'utf8')).toBe('/course/');
    });

    test.each(['exec', 'pack'])('npm %s builds a new clone, off standard output', (command) => {
      const clone = fakeClone();
      const built = { status: 0, stdout: '', programs: ['npm', ...BUILD] };
      expect(prepare(clone, command, clone.root)).toMatchObject(built);
    });

    test('an install builds only for another project, even one whose name begins like ours', () => {
      const clone = fakeClone();
      expect(prepare(clone, 'ci', clone.root).programs).toEqual([]);
      expect(prepare(clone, 'install', clone.at('scripts')).programs).toEqual([]);
      mkdirSync(`${clone.root}-game`);
      expect(prepare(clone, 'install', `${clone.root}-game`).programs).toEqual(['npm', ...BUILD]);
    });
  });

  describe('on an old Node', () => {
    const pretend = "Object.defineProperty(process.versions, 'node', { value: '22.9.0' })";
    const FETCH = 'create|-y|-q|-p|./.tools/node|--override-channels|-c|conda-forge|nodejs=24';
    /** Like the real ones, it refuses a folder that is already there. */
    const CONDA = `[ "$1" = create ] || exit 0
      [ -e "$5" ] && exit 1
      /bin/mkdir -p "$5/bin" && /bin/cp ../../bin/fetched "$5/bin/node"`;
    function withConda(...names) {
      const clone = fakeClone();
      clone.program('fetched', 'echo v24.0.0');
      for (const name of names) clone.program(name, CONDA);
      return clone;
    }

    test('with no way to fetch another, it says what to install', () => {
      const stderr = expect.stringMatching(/^Install Node [\d.]+ or later \(this is 22\.9\.0\)/);
      expect(withConda().launch(['build'], { pretend })).toMatchObject({ status: 1, stderr });
    });

    test.each([[['micromamba', 'conda']], [['conda']]])(
      'of %j, the first fetches one, once',
      (names) => {
        const { launch, at } = withConda(...names);
        const { status, called } = launch(['build'], { pretend });
        expect(status).toBe(0);
        expect(called).toContain(`${names[0]}|${FETCH}`);
        expect(called.at(-1)).toBe(`fetched|${at('scripts/tasks.ts')}|build`);
        expect(launch(['build'], { pretend }).programs).toEqual(['fetched', 'fetched']);
      },
    );

    test.each(['exit 127', 'echo v20.0.0'])('a fetched Node that does "%s" is replaced', (work) => {
      const { launch, write } = withConda('conda');
      write('.tools/node/bin/node', `#!/bin/sh\n${work}\n`);
      const called = expect.arrayContaining([`conda|${FETCH}`]);
      expect(launch(['build'], { pretend })).toMatchObject({ status: 0, called });
    });

    test.each([
      ['[ "$1" != create ]', 'Failed: conda create'],
      ['true', 'conda left no working Node'],
    ])('a fetch that brings nothing stops it: %s', (work, message) => {
      const { launch, program } = fakeClone();
      program('conda', work);
      const stopped = {
        status: 1,
        programs: ['conda', 'conda'],
        stderr: expect.stringContaining(message),
      };
      expect(launch(['build'], { pretend })).toMatchObject(stopped);
    });
  });
});

test.each(['astro', 'oxlint', 'playwright', 'prettier', 'tsc', 'typedoc', 'vitest'])(
  'the installed %s is a script that Node can run',
  (tool) => {
    expect(readFileSync(scriptOf(tool), 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  },
);
