import { mkdirSync, writeFileSync } from 'node:fs';
import { buildAvatar } from '../../src/world/avatar/build-avatar.ts';
import { buildSyntheticBvh } from '../../src/world/avatar/synthetic-bvh.ts';
import { buildTool } from '../../src/world/avatar/tool.ts';

mkdirSync('public/generated', { recursive: true });
writeFileSync('public/generated/avatar.glb', await buildAvatar());
writeFileSync('public/generated/mallet.glb', await buildTool());
writeFileSync('public/generated/synthetic-dance.bvh', buildSyntheticBvh());
