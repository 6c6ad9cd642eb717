import { face } from './face.ts';
import { run, walk } from './gaits.ts';
import { idle, jump, wave } from './gestures.ts';
import { hair } from './hair.ts';
import { lowerBody } from './lower-body.ts';
import { SHIRT } from './palette.ts';
import { handsAndDrawstrings, shirt } from './upper-body.ts';
import { writeGlb } from './write-glb.ts';

/** The default avatar, as a GLB file. The bytes are the same on every run. */
export function buildAvatar(): Promise<Uint8Array> {
  const body = [...face(), ...hair(), ...handsAndDrawstrings(), ...lowerBody()];
  return writeGlb(
    [
      { material: 'body', colour: [1, 1, 1], surfaces: body },
      { material: 'shirt', colour: SHIRT, surfaces: shirt() },
    ],
    [idle, walk, run, jump, wave],
  );
}
