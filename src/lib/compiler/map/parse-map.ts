// A .map file is a list of entities. Each holds keys and values, and perhaps brushes:
//
//   { "classname" "worldspawn"
//     { ( x y z ) ( x y z ) ( x y z ) TEXTURE sOffset tOffset rotation sScale tScale
//       ... a line like that for each side of the brush ... } }
//
// Valve 220 writes `[ x y z sOffset ] [ x y z tOffset ]` in place of the two offsets.

import { HalfspaceError } from '../../core/error.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import type { Vec2, Vec3 } from '../../math/types.ts';

/** An entity as the file has it. */
export interface MapEntity {
  line: number;
  keys: Record<string, string>;
  brushes: MapBrush[];
}

/** A convex solid: the space behind all of its sides. */
export interface MapBrush {
  line: number;
  sides: MapSide[];
}

/** One plane of a brush, and the texture on it. */
export interface MapSide {
  line: number;
  /** Three points of the plane, clockwise as seen from outside the brush. */
  points: [Vec3, Vec3, Vec3];
  /** In lower case, since names match in any case. */
  texture: string;
  /** The directions in which the texture runs. Only Valve 220 states them. */
  axes: [Vec3, Vec3] | null;
  offset: Vec2;
  /** In degrees. Stated axes are already turned. */
  rotation: number;
  /** Units per texel. */
  scale: Vec2;
}

const MAX_SIDES = 1024;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Reads the text of a .map file. A fault is thrown with its line. */
export function parseMap(text: string): MapEntity[] {
  if (text.length > MAX_FILE_BYTES) {
    throw new HalfspaceError('limit-exceeded', 'The map is larger than the limit of 256 MB.');
  }
  const scanner = new Scanner(text);
  if (scanner.peek() !== '{') throw notAMap(text, scanner);
  const entities: MapEntity[] = [];
  while (scanner.peek() !== '') entities.push(parseEntity(scanner));
  return entities;
}

function notAMap(text: string, scanner: Scanner): HalfspaceError {
  let cause = `line ${scanner.line} should open an entity with "{"`;
  if (scanner.peek() === '') cause = 'it holds no entities';
  else if (text.startsWith('Version')) cause = 'it is in the format of Doom 3';
  else if (text.startsWith('versioninfo')) cause = 'it is a .vmf file for Source';
  else if (text.includes('\0')) cause = 'it is binary, or was saved as UTF-16 and not as UTF-8';
  return new HalfspaceError('wrong-format', `This is not a Quake .map file: ${cause}.`);
}

function parseEntity(scanner: Scanner): MapEntity {
  scanner.expect('{');
  const line = scanner.line;
  const pairs: [string, string][] = [];
  const brushes: MapBrush[] = [];
  while (!scanner.accept('}')) {
    if (scanner.peek() === '{') brushes.push(parseBrush(scanner));
    else pairs.push([scanner.quoted('a key in quotes, "{" or "}"'), scanner.quoted('a value')]);
  }
  return { line, keys: Object.fromEntries(pairs), brushes };
}

function parseBrush(scanner: Scanner): MapBrush {
  scanner.expect('{');
  const brush: MapBrush = { line: scanner.line, sides: [] };
  if (scanner.peek() === 'b' || scanner.peek() === 'p') {
    const found = scanner.word('a side');
    if (!/^(brush|patch)Def/.test(found)) throw scanner.unexpected('"("', found);
    throw new HalfspaceError(
      'unsupported',
      `Line ${scanner.line}: ${found} is from Quake III. Save the map as Standard or Valve 220.`,
    );
  }
  while (!scanner.accept('}')) {
    if (brush.sides.push(parseSide(scanner)) > MAX_SIDES) {
      throw new HalfspaceError(
        'limit-exceeded',
        `Line ${brush.line}: the brush has more than the limit of ${MAX_SIDES} sides.`,
      );
    }
  }
  return brush;
}

function parseSide(scanner: Scanner): MapSide {
  const vector = (): Vec3 => [scanner.number(), scanner.number(), scanner.number()];
  const point = (): Vec3 => {
    scanner.expect('(');
    const position = vector();
    scanner.expect(')');
    return position;
  };
  const points: MapSide['points'] = [point(), point(), point()];
  const line = scanner.line;
  const name = scanner.peek() === '"' ? scanner.quoted('a texture') : scanner.word('a texture');

  const offset: Vec2 = [0, 0];
  const axes: MapSide['axes'] = scanner.peek() === '[' ? [points[0], points[0]] : null;
  for (let i = 0; i < 2; i++) {
    if (axes) {
      scanner.expect('[');
      axes[i] = vector();
    }
    offset[i] = scanner.number();
    if (axes) scanner.expect(']');
  }
  const rotation = scanner.number();
  const scale: Vec2 = [scanner.number() || 1, scanner.number() || 1];
  // Editors for Quake II and Hexen II add flags, which mean nothing here.
  while (/[-\d]/.test(scanner.peek())) scanner.number();
  return { line, points, texture: name.toLowerCase(), axes, offset, rotation, scale };
}

/**
 * Reads whatever the parser asks for next. Splitting the text into tokens first would not work:
 * `{` opens a brush, but `{grate` is a texture, and so is `128`.
 */
class Scanner {
  line = 1;
  private at = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** The next character that is neither space nor comment, or '' at the end. */
  peek(): string {
    const { text } = this;
    for (; this.at < text.length; this.at++) {
      const character = text[this.at];
      if (character === '\n' || (character === '\r' && text[this.at + 1] !== '\n')) this.line++;
      else if (character === ';' || (character === '/' && text[this.at + 1] === '/')) {
        while (!endsLine(text[this.at + 1])) this.at++;
      } else if (!isSpace(character)) return character;
    }
    return '';
  }

  accept(symbol: string): boolean {
    if (this.peek() !== symbol) return false;
    this.at++;
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) throw this.unexpected(`"${symbol}"`, this.word(`"${symbol}"`));
  }

  /** Everything up to the next space, or to one of the characters in `stops`. */
  word(wanted: string, stops = ''): string {
    if (this.peek() === '') {
      const message = `Line ${this.line}: the map ends where there should be ${wanted}.`;
      throw new HalfspaceError('truncated', message);
    }
    const { text } = this;
    const start = this.at++;
    while (this.at < text.length && !isSpace(text[this.at]) && !stops.includes(text[this.at])) {
      this.at++;
    }
    return text.slice(start, this.at);
  }

  number(): number {
    const word = this.word('a number', ')]}/');
    const value = Number(word);
    if (!DECIMAL.test(word) || !Number.isFinite(value)) throw this.unexpected('a number', word);
    return value;
  }

  quoted(wanted: string): string {
    if (!this.accept('"')) throw this.unexpected(wanted, this.word(wanted));
    const { text } = this;
    const start = this.at;
    for (; !endsLine(text[this.at]); this.at++) {
      if (text[this.at] === '"' && !this.isEscapedQuote()) return text.slice(start, this.at++);
    }
    const code = this.at < text.length ? 'corrupt' : 'truncated';
    throw new HalfspaceError(code, `Line ${this.line}: a quotation mark is never closed.`);
  }

  /** `\"` is a quote within a value, unless it is the last on its line, as in `"c:\wads\"`. */
  private isEscapedQuote(): boolean {
    if (this.text[this.at - 1] !== '\\') return false;
    let next = this.at + 1;
    while (!endsLine(this.text[next]) && this.text[next] !== '"') next++;
    return this.text[next] === '"';
  }

  unexpected(wanted: string, found: string): HalfspaceError {
    const message = `Line ${this.line}: expected ${wanted}, but found "${found.slice(0, 40)}".`;
    return new HalfspaceError(this.at < this.text.length ? 'corrupt' : 'truncated', message);
  }
}

/** Control codes, the no-break space and the byte order mark count as space too. */
function isSpace(character: string): boolean {
  return character <= ' ' || character === '\u00a0' || character === '\ufeff';
}

function endsLine(character: string | undefined): boolean {
  return character === undefined || character === '\n' || character === '\r';
}
