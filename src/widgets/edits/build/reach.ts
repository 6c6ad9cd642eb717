// Finds the code that a figure can come to run, by following names from one top-level statement to
// the next. It errs towards too much: a class is reached whole, and so is a namespace.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { ESTree } from 'rolldown/utils';
import { walk, type Parser } from './syntax.ts';

/** An export of a file, or with `*` all of them. */
type Link = [file: string, name: string];

export interface Statement {
  file: string;
  /** Its lines, from 1. */
  first: number;
  last: number;
  names: Set<string>;
  /** The files that it loads with `import()`. */
  loads: string[];
}

interface Module {
  /** What each top-level name stands for. */
  scope: Map<string, Statement | Link>;
  exports: Map<string, string | Link>;
  /** The files of its `export *`. */
  stars: string[];
  /** Statements that declare nothing, and so run with any of the others. */
  effects: Statement[];
}

/** The path of one of the site's own modules. A package has no quotes, and gets an empty path. */
function resolve(specifier: string, from: string): string {
  if (specifier.startsWith('halfspace/')) return `src/lib/${specifier.slice(10)}/index.ts`;
  if (!/^[.~].*\.tsx?$/.test(specifier)) return '';
  return posix.join(
    specifier[0] === '~' ? 'src' : posix.dirname(from),
    specifier.replace(/^~/, ''),
  );
}

const nameOf = (node: ESTree.ModuleExportName) => ('name' in node ? node.name : node.value);

function namesIn(node: unknown): Set<string> {
  const names = new Set<string>();
  walk(node, (each) => {
    if (each.type === 'Identifier' || each.type === 'JSXIdentifier') names.add(each.name);
  });
  return names;
}

function declaredBy(node: ESTree.Node): string[] {
  if (node.type === 'ExportDefaultDeclaration') return ['default'];
  if (node.type === 'VariableDeclaration')
    return [...namesIn(node.declarations.map(({ id }) => id))];
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return [node.id!.name];
  return [];
}

function readModule(file: string, parse: Parser): Module {
  const module: Module = { scope: new Map(), exports: new Map(), stars: [], effects: [] };
  if (!file) return module;
  const source = readFileSync(file, 'utf8');
  let [line, nextBreak] = [1, source.indexOf('\n')];
  function lineAt(offset: number): number {
    for (; nextBreak >= 0 && nextBreak < offset; line++) {
      nextBreak = source.indexOf('\n', nextBreak + 1);
    }
    return line;
  }

  function addStatement(node: ESTree.Node, isExported: boolean): void {
    if (node.type.startsWith('TS')) return;
    const [first, last] = [lineAt(node.start), lineAt(node.end)];
    const statement: Statement = { file, first, last, names: namesIn(node), loads: [] };
    if (source.slice(node.start, node.end).includes('import(')) {
      walk(node, (each) => {
        if (each.type !== 'ImportExpression' || each.source.type !== 'Literal') return;
        statement.loads.push(resolve(String(each.source.value), file));
      });
    }
    const declared = declaredBy(node);
    if (declared.length === 0) module.effects.push(statement);
    for (const name of declared) {
      module.scope.set(name, statement);
      if (isExported) module.exports.set(name, name);
    }
  }

  for (const node of parse(file, source).body) {
    const from = 'source' in node && node.source ? resolve(node.source.value, file) : undefined;
    if (node.type === 'ImportDeclaration') {
      if (node.importKind === 'type') continue;
      for (const each of node.specifiers) {
        const whole = each.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : whole;
        module.scope.set(each.local.name, [from!, name]);
      }
    } else if (node.type === 'ExportAllDeclaration') {
      if (node.exported) module.exports.set(nameOf(node.exported), [from!, '*']);
      else module.stars.push(from!);
    } else if (node.type !== 'ExportNamedDeclaration') {
      addStatement(node, node.type === 'ExportDefaultDeclaration');
    } else if (node.declaration) {
      addStatement(node.declaration, true);
    } else {
      for (const { local, exported } of node.specifiers) {
        const name = nameOf(local);
        module.exports.set(nameOf(exported), from === undefined ? name : [from, name]);
      }
    }
  }
  return module;
}

/** @returns A function that gives the statements which a file's default export can come to run. */
export function createReach(parse: Parser) {
  const modules = new Map<string, Module>();
  function moduleOf(file: string): Module {
    if (!modules.has(file)) modules.set(file, readModule(file, parse));
    return modules.get(file)!;
  }

  return function reachOf(entry: string): Statement[] {
    const reached = new Set<Statement>();
    function follow(file: string, name: string): void {
      const target = moduleOf(file).scope.get(name);
      if (Array.isArray(target)) followExport(...target);
      else if (target) reached.add(target);
    }
    function followExport(file: string, name: string): void {
      const { exports, stars } = moduleOf(file);
      for (const target of name === '*' ? exports.values() : [exports.get(name)]) {
        if (typeof target === 'string') follow(file, target);
        else if (target) followExport(...target);
      }
      if (!exports.has(name)) for (const star of stars) followExport(star, name);
    }
    followExport(entry, 'default');
    // A set's loop goes on to what is added during it.
    for (const { file, names, loads } of reached) {
      for (const name of names) follow(file, name);
      for (const loaded of loads) followExport(loaded, '*');
      for (const effect of moduleOf(file).effects) reached.add(effect);
    }
    return [...reached];
  };
}
