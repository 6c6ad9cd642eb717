import { annexeMap, annexeWad } from '../../src/world/annexe/index.ts';
import { generateLevel } from '../generate-level.ts';

// Readers' saved cells read it by this name.
await generateLevel('building', annexeMap(), annexeWad());
