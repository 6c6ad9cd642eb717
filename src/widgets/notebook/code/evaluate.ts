import { HOOKS, type Compiled } from './compile.ts';
import { CodeError, sourceUrl } from './errors.ts';
import { loadModule } from './modules.ts';

export type Scope = Map<string, unknown>;

interface Hooks {
  /** Receives the value of a closing expression. */
  show?: (value: unknown) => void;
  /** Called at each turn of a guarded loop. */
  step?: (line: number) => void;
}

// Called by another name, `eval` sees only globals. Unlike `new Function`, it adds no lines.
// oxlint-disable-next-line no-eval
const globalEval = globalThis.eval;

async function loadImports({ imports }: Compiled): Promise<Scope> {
  const scope: Scope = new Map();
  const modules = await Promise.all(imports.map((each) => loadModule(each.specifier, each.line)));
  for (const [index, { specifier, line, names }] of imports.entries()) {
    const module = modules[index];
    for (const { local, imported, used } of names) {
      const mayBeType = !used && /^[A-Z]/.test(imported);
      if (imported !== '*' && !(imported in module) && !mayBeType) {
        throw new CodeError('ImportError', `${specifier} does not export "${imported}".`, line);
      }
      scope.set(local, imported === '*' ? module : module[imported]);
    }
  }
  return scope;
}

/** Runs compiled code with the names of `given` in scope, and returns the names that it declares. */
export async function evaluate(
  cell: string,
  compiled: Compiled,
  given: Scope,
  hooks: Hooks = {},
): Promise<Scope> {
  const scope: Scope = new Map([
    ...given,
    ...(await loadImports(compiled)),
    [HOOKS.show, hooks.show ?? (() => {})],
    [HOOKS.step, hooks.step],
    [HOOKS.load, loadModule],
  ]);
  // The inner function lets the cell declare a name that it was also given.
  const run = globalEval(
    `'use strict';(${[...scope.keys()].join()}) => async () => {${compiled.body}\n` +
      `;return [${compiled.declares.join()}]}\n//# sourceURL=${sourceUrl(cell)}`,
  );
  const values: unknown[] = await run(...scope.values())();
  return new Map(compiled.declares.map((name, index) => [name, values[index]]));
}
