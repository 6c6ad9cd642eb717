// All 3D views of a kernel share one WebGL context, so any number of them can be live.

import { WebGLRenderer, type Camera, type Scene } from 'three';
import type { Viewing } from '../kernel/protocol.ts';

let shared: WebGLRenderer | undefined;

function renderer(): WebGLRenderer {
  if (shared && !shared.getContext().isContextLost()) return shared;
  shared?.dispose();
  shared = undefined;
  try {
    shared = new WebGLRenderer({ canvas: new OffscreenCanvas(1, 1), antialias: true, alpha: true });
  } catch (cause) {
    throw new Error('It needs WebGL 2 in a worker, which this browser lacks.', { cause });
  }
  // They cost nothing until a light of the reader's asks for them.
  shared.shadowMap.enabled = true;
  shared.debug.onShaderError = (gl, program, ...shaders) => {
    const logs = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('');
    throw new Error(`A shader does not compile. ${logs || gl.getProgramInfoLog(program)}`);
  };
  return shared;
}

export function rasterise(scene: Scene, camera: Camera, viewing: Viewing): ImageBitmap {
  const gl = renderer();
  const { width, height, ratio } = viewing;
  const canvas = gl.domElement as unknown as OffscreenCanvas;
  // Resizing reallocates the drawing buffer, even to the same size.
  if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio)) {
    gl.setDrawingBufferSize(width, height, ratio);
  }
  try {
    gl.render(scene, camera);
  } catch (error) {
    // A render that is cut short leaves the renderer's own stacks awry.
    gl.dispose();
    gl.forceContextLoss();
    shared = undefined;
    throw error;
  }
  return canvas.transferToImageBitmap();
}
