// Writes api/<entry point>.txt: every public name with its type, so that a change to the API shows
// in review. With --check it writes nothing, and fails if a report is out of date.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { entryPoints } from '../src/site/sidebar.ts';

const entryFile = (name: string) => `dist/${name}/index.d.ts`;
const program = ts.createProgram(entryPoints.map(entryFile), {
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function describeModule(module: ts.Symbol): string {
  const exported = checker
    .getExportsOfModule(module)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return exported.map(describeExport).join('\n');
}

function describeExport(exported: ts.Symbol): string {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (symbol.flags & ts.SymbolFlags.ValueModule) {
    return `namespace ${exported.name} {\n${describeModule(symbol).replace(/^/gm, '    ')}\n}`;
  }
  const text = (symbol.declarations ?? [])
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .join('\n')
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/^ +(private .*|#private;)\n/gm, '');
  return symbol.name === exported.name ? text : `// exported as ${exported.name}\n${text}`;
}

mkdirSync('api', { recursive: true });
for (const name of entryPoints) {
  const path = `api/${name}.txt`;
  const report = `${describeModule(checker.getSymbolAtLocation(program.getSourceFile(entryFile(name))!)!)}\n`;
  if (!process.argv.includes('--check')) {
    writeFileSync(path, report);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
    console.error(`The public API of halfspace/${name} has changed. If that is meant: npm run api`);
    process.exitCode = 1;
  }
}
