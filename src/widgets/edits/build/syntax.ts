import { parseSync, type ESTree } from 'rolldown/utils';

/** The parts of a node that hold no code, or only the name of a property. */
const NOT_CODE = new Set(['typeAnnotation', 'returnType', 'typeParameters', 'typeArguments']);
const NAMES = new Set(['key', 'property']);

/** Parses each file once, for both of the passes that read it. */
export function createParser() {
  const programs = new Map<string, ESTree.Program>();
  return function parse(path: string, source: string): ESTree.Program {
    if (!programs.has(source)) programs.set(source, parseSync(path, source).program);
    return programs.get(source)!;
  };
}

export type Parser = ReturnType<typeof createParser>;

/** Visits a node and all the code in it. */
export function walk(node: unknown, visit: (node: ESTree.Node) => void): void {
  if (typeof node !== 'object' || node === null) return;
  const parts = node as Record<string, unknown>;
  if (parts.type) visit(node as ESTree.Node);
  for (const key in parts) {
    if (!NOT_CODE.has(key) && (parts.computed || !NAMES.has(key))) walk(parts[key], visit);
  }
}
