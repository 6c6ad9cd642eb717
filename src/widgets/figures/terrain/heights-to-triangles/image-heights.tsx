import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../kit/index.ts';

/** The brightness of a picture, from 0 to 255, squeezed into a square. What is clear counts as black. */
async function brightnessOf(file: File, side: number): Promise<number[]> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const context = new OffscreenCanvas(side, side).getContext('2d')!;
    context.fillRect(0, 0, side, side);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, side, side);
    const { data } = context.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, pixel) => {
      const [red, green, blue] = data.subarray(4 * pixel);
      return Math.round(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

interface Props {
  /** How many samples the field has along each side. */
  side: number;
  /** `heights` is missing if the file could not be read. */
  onRead(result: { message: string; heights?: number[] }): void;
}

/** A button that opens an image as heights. One may also be dropped anywhere on the figure. */
export function ImageHeights({ side, onRead }: Props) {
  const input = useRef<HTMLInputElement>(null);
  async function read(file?: File): Promise<void> {
    if (!file) return;
    try {
      const heights = await brightnessOf(file, side);
      onRead({
        heights,
        message: `“${file.name}” is now the ground, at ${side} × ${side} samples.`,
      });
    } catch {
      onRead({
        message: `“${file.name}” is not an image that this browser can read. Try a PNG or a JPEG. The ground is unchanged.`,
      });
    }
  }
  useLayoutEffect(() => {
    const frame = input.current!.parentElement!;
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void read(event.dataTransfer.files[0]);
    }
    frame.addEventListener('dragover', onDrag, { signal: listening.signal });
    frame.addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  });
  return (
    <>
      <Button onClick={() => input.current!.click()}>Open an image</Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        style={{ display: 'none' }}
        onChange={({ currentTarget }) => {
          void read(currentTarget.files?.[0]);
          currentTarget.value = ''; // So that the same file can be chosen again.
        }}
      />
    </>
  );
}
