// Lamps and the sun, read from the keys that Quake's level editors write. A strength of 256 shows a
// texture in its own colours.

import type { Vec3 } from '../math/types.ts';
import * as v3 from '../math/v3.ts';
import { numberOf, numbersOf, vectorOf } from './entity-keys.ts';

type Keys = Record<string, string>;

/** A point that gives light. */
export interface Lamp {
  position: Vec3;
  colour: Vec3;
  /** Past this distance it is too faint to matter. */
  range: number;
  /** Its strength at a distance. Negative strengths take light away. */
  strengthAt(distance: number): number;
  /** The beam of a spotlight, with the cosines of the angles where it starts to fade and ends. */
  cone: { axis: Vec3; inner: number; outer: number } | null;
}

/** All the light in a level. Each colour here is already multiplied by its strength. */
export interface Lights {
  lamps: Lamp[];
  sun: { towards: Vec3; colour: Vec3 } | null;
  /** The glow of the whole sky. */
  sky: Vec3;
  minimum: Vec3;
  /** How much of the light that walls reflect is counted. 0 turns bouncing off. */
  bounce: number;
  /** How much of the light on a face is lost as it turns away, from 0 to 1. */
  angleScale: number;
  gamma: number;
}

/** The distance at which the inverse laws give a lamp's stated strength. */
const REFERENCE_DISTANCE = 128;
const TOO_FAINT = 1;
const STARTS_OFF = 1;

/** Null if the map has no light of any kind. */
export function gatherLights(entities: Keys[]): Lights | null {
  const [world] = entities;
  const lamps = entities.flatMap((keys) => lampOf(keys, entities) ?? []);
  const glow = (key: string, strength = numberOf(world, key, 0)) =>
    v3.scale(colourOf(world, `${key}_color`), strength);
  const sunAngles = vectorOf(world, '_sunlight_mangle') ?? vectorOf(world, '_sun_mangle');
  const towards = v3.scale(directionOf(sunAngles ?? [0, -90, 0]), -1);
  const sun = numberOf(world, '_sunlight', 0) > 0 ? { towards, colour: glow('_sunlight') } : null;
  const sky = glow('_sunlight2');
  const minimum = glow('_minlight', numberOf(world, '_minlight', numberOf(world, 'light', 0)));
  if (lamps.length === 0 && !sun && Math.max(...sky, ...minimum) <= 0) return null;
  return {
    lamps,
    sun,
    sky,
    minimum,
    bounce: numberOf(world, '_bounce', 0) > 0 ? numberOf(world, '_bouncescale', 1) : 0,
    angleScale: numberOf(world, '_anglescale', 0.5),
    gamma: Math.max(0.1, numberOf(world, '_gamma', 1)),
  };
}

function lampOf(keys: Keys, entities: Keys[]): Lamp | null {
  const position = vectorOf(keys, 'origin');
  if (!keys.classname?.startsWith('light') || !position) return null;
  if (keys.targetname && numberOf(keys, 'spawnflags', 0) & STARTS_OFF) return null;

  // Half-Life writes the colour first: "red green blue strength".
  const stated = numbersOf(keys, 'light').at(-1) ?? numbersOf(keys, '_light').at(-1);
  const fade = numberOf(keys, 'wait', 1);
  const target = keys.target && entities.find((other) => other.targetname === keys.target);
  const aim = target ? vectorOf(target, 'origin') : null;
  const angles = vectorOf(keys, 'mangle');
  const axis = aim ? v3.normalize(v3.subtract(aim, position)) : angles && directionOf(angles);
  const width = numberOf(keys, 'angle', 0) || 40;
  const innerWidth = Math.min(width, numberOf(keys, '_softangle', 0) || width);
  const cosineOfHalf = (degrees: number) => Math.cos((degrees * Math.PI) / 360);
  return {
    position,
    colour: colourOf(keys, '_color'),
    cone: axis && { axis, inner: cosineOfHalf(innerWidth), outer: cosineOfHalf(width) },
    ...falloff(numberOf(keys, 'delay', 0), stated || 300, fade > 0 ? fade : 1),
  };
}

/** How light fades. By custom the key `delay` picks the law, and `wait` multiplies distances. */
function falloff(law: number, strength: number, fade: number): Pick<Lamp, 'range' | 'strengthAt'> {
  const unit = REFERENCE_DISTANCE / fade;
  const surplus = Math.abs(strength) / TOO_FAINT;
  switch (law) {
    case 1:
      return { range: unit * surplus, strengthAt: (distance) => (strength * unit) / distance };
    case 2:
      return {
        range: unit * Math.sqrt(surplus),
        strengthAt: (distance) => strength * (unit / distance) ** 2,
      };
    case 3:
    case 4:
      return { range: Infinity, strengthAt: () => strength };
    case 5:
      return {
        range: unit * Math.sqrt(surplus),
        strengthAt: (distance) => strength * (unit / (distance + unit)) ** 2,
      };
    default:
      return {
        range: Math.abs(strength) / fade,
        strengthAt: (distance) => strength - Math.sign(strength) * distance * fade,
      };
  }
}

/** Editors write colours from 0 to 1, or from 0 to 255. */
function colourOf(keys: Keys, key: string): Vec3 {
  const colour = vectorOf(keys, key) ?? [1, 1, 1];
  return Math.max(...colour) > 1 ? v3.scale(colour, 1 / 255) : colour;
}

/** From degrees anticlockwise of +X, and degrees above the horizon. */
function directionOf(angles: Vec3): Vec3 {
  const [yaw, pitch] = v3.scale(angles, Math.PI / 180);
  return [Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch)];
}
