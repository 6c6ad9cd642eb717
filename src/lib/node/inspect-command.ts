// `halfspace inspect`

import { describeModel } from './describe-model.ts';
import { parseFlags, usageError } from './flags.ts';
import { readInput } from './input-file.ts';

export const INSPECT_HELP = `halfspace inspect FILE [--json]
  Describes a model: glTF, COLLADA, FBX, OBJ or BVH, told apart by content.

  --json           Print the facts as JSON`;

export async function inspect(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' } },
  });
  if (positionals.length !== 1) throw usageError('inspect takes one file.');
  const [path] = positionals;
  const { facts, lines } = await describeModel(path, await readInput(path));
  console.log(values.json ? JSON.stringify(facts, null, 2) : lines.join('\n'));
}
