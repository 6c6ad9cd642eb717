import { schoolMap, schoolWad } from '../../src/world/school/index.ts';
import { generateLevel } from '../generate-level.ts';

await generateLevel('school', schoolMap(), schoolWad());
