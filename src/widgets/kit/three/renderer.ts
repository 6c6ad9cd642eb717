// A browser allows a page only a few WebGL contexts, so all figures share one. Each draws with it
// in turn and copies the picture to a plain canvas of its own.

import { WebGLRenderer, type Camera, type Scene } from 'three';
import { pixelRatio } from '../view.ts';

let shared: WebGLRenderer | undefined;

/** A lost context is simply replaced. Until then each figure keeps its copy of its last picture. */
function renderer(): WebGLRenderer {
  if (shared && !shared.getContext().isContextLost()) return shared;
  shared?.dispose();
  shared = undefined;
  try {
    shared = new WebGLRenderer({ antialias: true, alpha: true });
  } catch (cause) {
    throw new Error('it needs WebGL 2, which this browser lacks or has switched off.', { cause });
  }
  return shared;
}

/** Draws a scene on a canvas, at the size in CSS pixels that is given. */
export function drawInto(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  scene: Scene,
  camera: Camera,
): void {
  const gl = renderer();
  const ratio = pixelRatio();
  const source = gl.domElement;
  // Resizing reallocates the drawing buffer, even to the same size.
  if (source.width !== Math.floor(width * ratio) || source.height !== Math.floor(height * ratio)) {
    gl.setDrawingBufferSize(width, height, ratio);
  }
  gl.render(scene, camera);
  canvas.width = source.width;
  canvas.height = source.height;
  canvas.getContext('2d')!.drawImage(source, 0, 0);
}
