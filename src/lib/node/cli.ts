#!/usr/bin/env node
// The `halfspace` command.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { HalfspaceError } from '../core/error.ts';
import { bot, BOT_HELP } from './bot-command.ts';
import { compile, COMPILE_HELP } from './compile-command.ts';
import { usageError } from './flags.ts';
import { inspect, INSPECT_HELP } from './inspect-command.ts';
import { serve, SERVE_HELP } from './serve-command.ts';

// Asking for the package by its own name finds it from src/lib/node and from dist/node alike.
const manifest = pathToFileURL(createRequire(import.meta.url).resolve('halfspace/package.json'));

const commands = new Map([
  ['serve', { help: SERVE_HELP, run: (args: string[]) => serve(args, new URL('.', manifest)) }],
  ['bot', { help: BOT_HELP, run: (args: string[]) => bot(args, new URL('.', manifest)) }],
  ['compile', { help: COMPILE_HELP, run: compile }],
  ['inspect', { help: INSPECT_HELP, run: inspect }],
]);

const HELP = [
  'Halfspace: a course on how a multi-user 3D world works, and its engine.',
  ...[...commands.values()].map((command) => command.help),
  'halfspace --help\nhalfspace --version',
].join('\n\n');

async function main([name = 'help', ...args]: string[]): Promise<void> {
  const asksForHelp = (word: string) => word === '--help' || word === '-h';
  if (name === 'help' || asksForHelp(name)) return console.log(HELP);
  if (name === '--version' || name === '-v') {
    return console.log(JSON.parse(readFileSync(manifest, 'utf8')).version);
  }
  const command = commands.get(name);
  // A flag that has come first may have a password in its value.
  if (!command) throw usageError(`Unknown command "${name.split('=')[0]}".`);
  if (args.some(asksForHelp)) return console.log(command.help);
  await command.run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof HalfspaceError)) throw error;
  const misused = error.code === 'usage';
  console.error(`halfspace: ${error.message}${misused ? ' See "halfspace --help".' : ''}`);
  process.exitCode = misused ? 2 : 1;
}
