import type { Vec3 } from '../../lib/math/index.ts';

/** glTF's colours are linear, and these are written as on a screen, in sRGB. */
function linear(hex: number): Vec3 {
  const decode = (byte: number) => {
    const value = (byte & 0xff) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return [decode(hex >> 16), decode(hex >> 8), decode(hex)];
}

export const SKIN = linear(0xeab188);
export const SKIN_IN_SHADE = linear(0xc98763);
export const BLUSH = linear(0xe8866f);
export const HAIR = linear(0x4a2c20);
export const HAIR_IN_LIGHT = linear(0x6e432b);
export const PUPIL = linear(0x24160f);
export const MOUTH = linear(0x7a2e2a);
export const TONGUE = linear(0xe0706a);
export const WHITE = linear(0xf7f4ec);
export const DENIM = linear(0x39496b);
export const DENIM_TURN_UP = linear(0x7f92b5);
export const SHOE = linear(0xd9a13b);
export const WOOD = linear(0xa8703f);
export const WOOD_END_GRAIN = linear(0xdcb47e);
export const BRASS = linear(0xe6c15a);

/** The shirt's own colour, which a player's replaces. */
export const SHIRT = linear(0x2a9d8f);

// The shirt's vertices hold only shades of grey, which multiply that colour.
export const CLOTH = linear(0xffffff);
export const RIBBING = linear(0xc8c8c8);
export const LINING = linear(0x989898);
