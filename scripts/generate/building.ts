import { buildingMap, buildingWad } from '../../src/world/building/index.ts';
import { generateLevel } from '../generate-level.ts';

await generateLevel('building', buildingMap(), buildingWad());
