import { mkdirSync, writeFileSync } from 'node:fs';
import { buildAvatar } from '../../src/world/avatar/build-avatar.ts';

mkdirSync('public/generated', { recursive: true });
writeFileSync('public/generated/avatar.glb', await buildAvatar());
