import type { Output } from './output.ts';

const MAX_OUTPUT_BYTES = 1_000_000;
/** Charts are counted apart. One of 20,000 dots is about 1 MB. */
const MAX_MARKUP_BYTES = 16_000_000;
/** What any output costs on top of its content, so that endless short lines end too. */
const BYTES_PER_LOG = 100;
const BYTES_PER_DISPLAY = 2000;
const BYTES_PER_NUMBER = 4;

const CUT: Output = {
  kind: 'notice',
  text: 'This cell has reached the limit of 1 MB of output. The rest is not shown.',
};

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return BYTES_PER_NUMBER;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((sum: number, part) => sum + sizeOf(part), 0);
}

/** Passes one run's outputs to `send` until they reach the limit. Errors and controls still pass. */
export function limitOutput(send: (output: Output) => void) {
  let room = MAX_OUTPUT_BYTES;
  let roomForMarkup = MAX_MARKUP_BYTES;
  let essentials = 100;
  return {
    isFull: () => room < 0,
    add(output: Output): void {
      if (['error', 'input', 'player'].includes(output.kind) && essentials-- > 0) {
        return send(output);
      }
      if (room < 0) return;
      const before = room;
      const isChart = output.kind === 'markup' && (roomForMarkup -= output.html.length) >= 0;
      room -=
        (isChart ? 0 : sizeOf(output)) +
        (output.kind === 'log' ? BYTES_PER_LOG : BYTES_PER_DISPLAY);
      if (room >= 0) return send(output);
      if (output.kind === 'log') send({ ...output, text: output.text.slice(0, before) });
      if (output.kind === 'value') {
        send({
          kind: 'value',
          value: { text: output.value.text.slice(0, before), tone: 'string' },
        });
      }
      send(CUT);
    },
  };
}
