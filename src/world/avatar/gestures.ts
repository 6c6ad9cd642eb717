import { curve, cycle, ease, mix } from './curves.ts';
import type { Arm, Foot, Motion } from './posture.ts';

const STANDING: Foot = { forwards: 0, out: 0.022, lift: 0, pitch: 0, toes: 0, splay: 9 };
const HANGING: Arm = { swing: -2, raise: -6, twist: -6, bend: 15, curl: 25 };
/** Metres that the hips sink so that the knees are not locked. */
const AT_EASE = -0.004;

/** 1 at one phase, and 0 from `width` to either side of it. */
const pulse = (phase: number, at: number, width: number) => ease(Math.abs(phase - at), width, 0);

/** Two breaths, a shift of weight from foot to foot, a glance each way, and a blink. */
export const idle: Motion = {
  name: 'idle',
  seconds: 5,
  keys: 41,
  at(phase) {
    const breath = cycle(2 * phase, 0.5);
    const sway = cycle(phase, 0.25);
    // prettier-ignore
    const glance = curve([[0.1, 0], [0.2, 11], [0.4, 10], [0.55, -8], [0.78, -9], [0.9, 0]], phase);
    return {
      shift: [0.016 * sway, AT_EASE + 0.001 * breath, 0],
      hips: [0, 2 * sway, 1.5 * sway],
      back: [-1.3 * breath, -sway, -2.4 * sway],
      head: [-1 + breath, glance, 2 * cycle(phase, 0.35)],
      foot: () => STANDING,
      arm: () => ({ ...HANGING, raise: -6 + breath, bend: 15 + 2 * cycle(2 * phase, 0.65) }),
      blink: pulse(phase, 0.475, 0.025),
    };
  },
};

/** The right hand goes up, waves three times, and comes down. */
export const wave: Motion = {
  name: 'wave',
  seconds: 2,
  keys: 41,
  at(phase) {
    const up = ease(phase, 0, 0.2) * ease(phase, 1, 0.78);
    const elbowUp = ease(phase, 0, 0.14) * ease(phase, 1, 0.84);
    const waving = (lag: number) => up * cycle((phase - lag) * 4.5, 0.25);
    const raised: Arm = {
      swing: mix(HANGING.swing, 22, up),
      raise: mix(HANGING.raise, 66, up) + 4 * waving(-0.02),
      twist: mix(HANGING.twist, 78, up),
      bend: mix(HANGING.bend, 74, elbowUp) + 18 * waving(0),
      curl: mix(HANGING.curl, -14, up),
      wrist: 14 * waving(0.035),
    };
    return {
      shift: [0.015 * up, AT_EASE, 0],
      hips: [0, -3 * up, 1.5 * up],
      back: [-2 * up, -4 * up, -7 * up + 0.6 * waving(0)],
      head: [-3 * up, 6 * up, -4 * up],
      foot: () => STANDING,
      arm: (side) => (side === 'right' ? raised : { ...HANGING, raise: -6 + 5 * up }),
    };
  },
};

const TAKE_OFF = 0.175;
const LANDING = 0.75;

/** Crouch, push, tuck, reach for the ground, land. The height of the jump is the game's to add. */
export const jump: Motion = {
  name: 'jump',
  seconds: 1.2,
  keys: 41,
  extras: { takeOff: TAKE_OFF * 1.2, landing: LANDING * 1.2 },
  at(phase) {
    const through = (...values: number[]) => {
      const moments = [0, 0.1, TAKE_OFF, 0.42, 0.7, LANDING, 0.84, 1];
      return curve(
        moments.map((moment, index) => [moment, values[index]]),
        phase,
      );
    };
    const crouch = through(0, 1, 0, 0, 0, 0.1, 1, 0);
    const tuck = through(0, 0, 0, 1, 0.05, 0, 0, 0);
    const tiptoe = through(0, 0, 1, 0.9, 0.7, 0.5, 0, 0);
    return {
      shift: [0, AT_EASE - 0.13 * crouch + 0.035 * tiptoe, -0.05 * crouch],
      hips: [16 * crouch + 3 * tuck, 0, 0],
      back: [through(0, 12, -5, 5, 0, 3, 14, 0), 5 * tuck, 0],
      head: [through(0, -14, -6, -8, 7, 5, -10, 0), -4 * tuck, 0],
      foot: (side) => ({
        ...STANDING,
        forwards: (side === 'left' ? 0.1 : -0.2) * tuck,
        lift: (side === 'left' ? 0.27 : 0.17) * tuck,
        pitch: 36 * tiptoe + (side === 'left' ? -8 : 28) * tuck,
        toes: 36 * tiptoe * ease(tuck, 0.3, 0),
      }),
      arm: (side) => ({
        swing: through(-2, -38, 30, side === 'left' ? 10 : 55, 14, 12, 22, -2),
        raise: through(-6, -2, 6, 38, 42, 30, 6, -6),
        twist: through(-6, -6, 0, 25, 20, 10, -6, -6),
        curl: through(25, 70, 60, 10, 0, 10, 30, 25),
        bend: through(15, 25, 55, 62, 35, 32, 45, 15),
      }),
    };
  },
};
