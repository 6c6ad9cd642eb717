import { Texture, type Mesh, type Object3D } from 'three';

interface Upload {
  dispose(): void;
}

/**
 * Frees the graphics card's copies of a reader's geometries, materials and textures, once a view no
 * longer shows them. That harms none: three.js uploads one again if it is drawn again.
 */
export class Uploads {
  #shown = new Set<Upload>();
  /** Kept for one more picture, in which a new material may take over an old one's shader. */
  #dropped: Upload[] = [];

  follow(parts: Object3D[]): void {
    const shown = new Set<Upload>();
    for (const { geometry, material = [] } of parts as Partial<Mesh>[]) {
      if (geometry) shown.add(geometry);
      for (const each of [material].flat()) {
        if (shown.has(each)) continue;
        shown.add(each);
        for (const field of Object.values(each)) {
          if (field instanceof Texture && !field.isRenderTargetTexture) shown.add(field);
        }
      }
    }
    for (const upload of this.#dropped) if (!shown.has(upload)) upload.dispose();
    this.#dropped = [...this.#shown].filter((upload) => !shown.has(upload));
    this.#shown = shown;
  }

  free(): void {
    for (const upload of [...this.#dropped, ...this.#shown]) upload.dispose();
  }
}
