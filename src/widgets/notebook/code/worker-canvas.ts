// Plot paints rasters and colour ramps on a canvas and asks for `toDataURL()`, which a worker's
// canvas lacks. BMP is the one picture format that takes only a header to write.

const FILE_HEADER_BYTES = 14;
const INFO_HEADER_BYTES = 108;
const BIT_FIELDS = 3;

function bitmapUrl({ width, height, data }: ImageData): string {
  const pixelsAt = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
  const bytes = new Uint8Array(pixelsAt + data.length);
  const view = new DataView(bytes.buffer);
  const onePlaneOf32Bits = 1 | (32 << 16);
  const rgbaMasks = [0xff, 0xff00, 0xff0000, 0xff000000];
  // A negative height means that rows run from the top, as a canvas has them.
  const fields = [bytes.length, 0, pixelsAt, INFO_HEADER_BYTES, width, -height, onePlaneOf32Bits];
  fields.push(BIT_FIELDS, data.length, 0, 0, 0, 0, ...rgbaMasks);
  bytes.set(new TextEncoder().encode('BM'));
  fields.forEach((field, index) => view.setUint32(2 + 4 * index, field, true));
  bytes.set(data, pixelsAt);
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:image/bmp;base64,${btoa(binary)}`;
}

export function workerCanvas(): HTMLCanvasElement {
  const canvas = new OffscreenCanvas(1, 1);
  const toDataURL = () =>
    bitmapUrl(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height));
  return Object.assign(canvas, { toDataURL }) as unknown as HTMLCanvasElement;
}
