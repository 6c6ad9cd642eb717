// Deno's kernel lets a cell declare a name again only in the same way: a `const` after a `const`,
// but not an import after a `function`. Where two ways meet, each is rewritten as a `var`.

import { parser } from '@lezer/javascript';
import { tryCompile } from '../code/compile.ts';

const typescript = parser.configure({ dialect: 'ts' });

interface Statement {
  cell: number;
  from: number;
  text: string;
  names: string[];
  way: string;
}

/** How the kernel treats each opening word. */
const WAYS = new Map([
  ['import', 'const'],
  ['const', 'const'],
  ['let', 'let'],
  ['class', 'let'],
]);

function statementsOf(source: string, cell: number): Statement[] {
  const statements: Statement[] = [];
  for (let node = typescript.parse(source).topNode.firstChild; node; node = node.nextSibling) {
    const text = source.slice(node.from, node.to);
    const word = text.match(/^(?:export\s+)?(\w+)/)?.[1] ?? '';
    const names = tryCompile(text).declares;
    statements.push({ cell, from: node.from, text, names, way: WAYS.get(word) ?? 'var' });
  }
  return statements;
}

function asVar({ text, names }: Statement): string {
  const bare = text.replace(/^export\s+/, '');
  if (bare.startsWith('class')) return `var ${names[0]} = ${bare};`;
  if (!bare.startsWith('import')) return bare.replace(/^\w+/, 'var');
  const [{ specifier, names: imports }] = tryCompile(bare).imports;
  const declarations = imports.map(({ local, imported }) => {
    const module = `await import('${specifier}')`;
    return `var ${local} = ${imported === '*' ? module : `(${module}).${imported}`};`;
  });
  return declarations.join('\n');
}

/** The cells' sources, changed only where the kernel would refuse them. */
export function allowRedeclaration(sources: string[]): string[] {
  const statements = sources.flatMap(statementsOf);
  const byName = new Map<string, Statement[]>();
  for (const statement of statements) {
    for (const name of statement.names) byName.set(name, [...(byName.get(name) ?? []), statement]);
  }
  const rewritten = new Set<Statement>();
  const wayOf = (statement: Statement) => (rewritten.has(statement) ? 'var' : statement.way);
  // A statement takes its other names with it, which may start another clash.
  for (let before = -1; before < rewritten.size;) {
    before = rewritten.size;
    for (const rivals of byName.values()) {
      if (new Set(rivals.map(wayOf)).size === 1) continue;
      for (const rival of rivals) if (rival.way !== 'var') rewritten.add(rival);
    }
  }
  const results = [...sources];
  for (const statement of statements.toReversed().filter((each) => rewritten.has(each))) {
    const { cell, from, text } = statement;
    const source = results[cell];
    results[cell] = source.slice(0, from) + asVar(statement) + source.slice(from + text.length);
  }
  return results;
}
