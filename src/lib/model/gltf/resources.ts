import type { GLTF } from '@gltf-transform/core';
import { HalfspaceError } from '../../core/error.ts';
import { corrupt, type Budget } from '../limits.ts';
import { isUrl, readNeighbour } from '../neighbours.ts';
import type { LoadModelOptions } from '../options.ts';
import type { Container } from './container.ts';
import { meshoptOf } from './meshopt.ts';

/** The bytes behind a file's `buffers` and `images`, in the file's order. */
export interface Resources {
  buffers: Uint8Array[];
  /** Null for an image that is missing, or that lies in a buffer. */
  images: (Uint8Array | null)[];
}

const isDataUri = (uri: string) => /^data:/i.test(uri);

function decodeDataUri(uri: string): Uint8Array | null {
  const comma = uri.indexOf(',');
  const unescaped = uri
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  let text: string;
  try {
    text = /;base64$/i.test(uri.slice(0, comma)) ? atob(unescaped) : unescaped;
  } catch {
    return null;
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function whyMissing(uri: string): string {
  if (isDataUri(uri)) return 'is embedded, but its base64 is damaged';
  if (isUrl(uri)) return `is at "${uri}", and a model may not fetch a URL`;
  return `is in the file "${uri}", which is missing`;
}

/** Finds every buffer, or throws. An image that cannot be found adds a warning. */
export async function gatherResources(
  { json, binary }: Container,
  options: LoadModelOptions,
  budget: Budget,
  warnings: string[],
): Promise<Resources> {
  const known = new Map<string, Uint8Array | null>();
  const read = async (uri: string, what: string) => {
    if (!known.has(uri)) {
      known.set(uri, isDataUri(uri) ? decodeDataUri(uri) : await readNeighbour(uri, options));
    }
    const bytes = known.get(uri) ?? null;
    budget.spend(bytes?.length ?? 0, what);
    return bytes;
  };

  const buffers: Uint8Array[] = [];
  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    const { uri } = buffer;
    if (meshoptOf(buffer)?.fallback) {
      buffers.push(new Uint8Array(0));
      continue;
    }
    if (typeof uri !== 'string' || uri === '') {
      if (!binary) throw corrupt(`Buffer ${index} names no file, and there is no binary chunk.`);
      buffers.push(binary);
      continue;
    }
    const bytes = await read(uri, `buffer ${index}`);
    if (!bytes) {
      const fault = `Buffer ${index} ${whyMissing(uri)}.`;
      if (isDataUri(uri)) throw corrupt(fault);
      throw new HalfspaceError('missing-file', `${fault} A .glb file holds everything in one.`);
    }
    buffers.push(bytes);
  }

  const images: Resources['images'] = [];
  for (const [index, image] of (json.images ?? []).entries()) {
    const uri = typeof image.uri === 'string' ? image.uri : '';
    const inBuffer = image.bufferView !== undefined;
    const bytes = inBuffer ? null : await read(uri, `image ${index}`);
    if (!bytes && !inBuffer) warnings.push(`Texture ${index} ${whyMissing(uri)}.`);
    if (bytes?.length === 0) warnings.push(`Texture ${index} is an empty file.`);
    images.push(bytes);
  }
  return { buffers, images };
}

/**
 * Renames each buffer and image after its bytes, in the form that glTF Transform takes. It then
 * sees none of the file's own URIs, and a missing image is an empty one.
 */
export function attachResources(
  json: GLTF.IGLTF,
  { buffers, images }: Resources,
): Record<string, Uint8Array<ArrayBuffer>> {
  const attached: Record<string, Uint8Array> = {};
  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    buffer.uri = `buffer-${index}`;
    attached[buffer.uri] = buffers[index];
  }
  for (const [index, image] of (json.images ?? []).entries()) {
    if (typeof image.uri === 'string' && !isDataUri(image.uri)) image.name ??= image.uri;
    image.uri = `image-${index}`;
    attached[image.uri] = images[index]?.slice() ?? new Uint8Array(0);
  }
  return attached as Record<string, Uint8Array<ArrayBuffer>>;
}
