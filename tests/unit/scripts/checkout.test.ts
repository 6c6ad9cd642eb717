import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/commands.ts';

test('git as it comes on Windows changes no line ending, in a source or in a fixture', () => {
  const folder = temporaryFolder();
  const files = {
    'src/a.ts': 'one\ntwo\n',
    '.ci/run': 'one\ntwo\n',
    'tests/fixtures/unix.plan': 'one\ntwo\n',
    'tests/fixtures/windows.plan': 'one\r\ntwo\r\n',
  };
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
  git('init');
  git('add', '--all');
  git('checkout-index', '--all', '--prefix=checkout/');
  for (const [path, content] of Object.entries(files)) {
    expect(readFileSync(join(folder, 'checkout', path), 'utf8'), path).toBe(content);
  }
});
