import { isObject, isString } from '../notebook/storage/validate.ts';
import { LIMITS, type Fault, type FromFrame } from './protocol.ts';

const clipped = (text: unknown) => (isString(text) ? text.slice(0, LIMITS.lineLength) : '');

function readFault({ name, message, place }: Record<string, unknown>): Fault {
  const { quote, line } = isObject(place) ? place : { quote: undefined, line: undefined };
  const isPlace = isString(quote) && Number.isInteger(line) && Number(line) > 0;
  return {
    name: clipped(name),
    message: clipped(message),
    place: isPlace ? { quote: clipped(quote), line: Number(line) } : undefined,
  };
}

function isState(json: unknown): json is string {
  try {
    return isString(json) && json.length <= LIMITS.state && isObject(JSON.parse(json));
  } catch {
    return false;
  }
}

/** A reader's code can post what it likes. This gives a sound message, or none. */
export function readMessage(data: unknown): FromFrame | undefined {
  if (!isObject(data)) return undefined;
  const { type, json, name, height, lines, fault } = data;
  switch (type) {
    case 'pong':
      return { type };
    case 'state':
      return isState(json) ? { type, json } : undefined;
    case 'highlight':
      return { type, name: clipped(name) || undefined };
    case 'called':
      return { type, name: clipped(name) };
    case 'drawn':
    case 'height':
      return typeof height === 'number' && height >= 0
        ? { type, height: Math.min(height, LIMITS.height) }
        : undefined;
    case 'log':
      return Array.isArray(lines)
        ? { type, lines: Array.from(lines.slice(0, 2 * LIMITS.logLines + 1), clipped) }
        : undefined;
    case 'fault':
      return isObject(fault) ? { type, fault: readFault(fault) } : undefined;
    default:
      return undefined;
  }
}
