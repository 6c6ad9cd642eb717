import { render } from 'preact';
import { Box3, Sphere, type Object3D } from 'three';
import { FrameContext } from '../frame-context.ts';
import '../figure.css';
import { Thing } from './solids.tsx';
import { Stage3D } from './stage.tsx';

/** Shows an object in an element, framed and ready to turn. Returns the way to take it down. */
export function showObject(element: HTMLElement, object: Object3D): () => void {
  const { center, radius } = new Box3().setFromObject(object).getBoundingSphere(new Sphere());
  const framable = radius > 0 && Number.isFinite(radius);
  function fail(error: unknown): void {
    const message = `This object could not be drawn: ${error instanceof Error ? error.message : error}`;
    queueMicrotask(() => render(<p role="alert">{message}</p>, element));
  }
  render(
    <FrameContext.Provider value={{ fail, waitFor() {}, seen: true }}>
      <Stage3D
        radius={framable ? radius * 1.05 : 1}
        target={framable ? center.toArray() : undefined}
        height={300}
      >
        <Thing object={object} />
      </Stage3D>
    </FrameContext.Provider>,
    element,
  );
  return () => render(null, element);
}
