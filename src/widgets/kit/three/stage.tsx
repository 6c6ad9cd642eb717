import type { Vec3 } from 'halfspace/math';
import { createContext, type ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { AmbientLight, DirectionalLight, Scene } from 'three';
import type { Binding } from '../figure.ts';
import { FrameContext } from '../frame-context.ts';
import { NOMINAL_WIDTH, useSize, ViewContext } from '../view.ts';
import { orbitCamera, useOrbiting, type Orbit } from './orbit.ts';
import { onPaintChange, repaint } from './paint.ts';
import { drawInto } from './renderer.ts';

export const SceneContext = createContext<Scene | undefined>(undefined);

interface Stage3DProps {
  /** A ball of this radius about `target` is in view. */
  radius: number;
  target?: Vec3;
  /** Where the camera starts, or a binding if the figure wants to move it too. */
  orbit?: Orbit | Binding<Orbit>;
  /** Draws without perspective. */
  flat?: boolean;
  /** Stands the drawing on grey in the dark theme, for things whose own colours may be near black. */
  backdrop?: boolean;
  /** The most pixels that the stage may be tall. */
  height?: number;
  /** Solids, which three.js draws, and the 2D kit's marks and handles, which go on top. */
  children: ComponentChildren;
}

const FIRST_ORBIT: Orbit = { yaw: 0.6, pitch: 0.4 };

function litScene() {
  const lamp = new DirectionalLight('white', 0.52 * Math.PI);
  return { lamp, scene: new Scene().add(new AmbientLight('white', 0.62 * Math.PI), lamp) };
}

/** A 3D drawing that the reader can turn. It is drawn only when something has changed. */
export function Stage3D(props: Stage3DProps) {
  const {
    radius,
    target = [0, 0, 0],
    orbit = FIRST_ORBIT,
    flat = false,
    height: tallest = 400,
  } = props;
  const { fail } = useContext(FrameContext);
  const { ref, width, height } = useSize<HTMLDivElement>([NOMINAL_WIDTH, tallest]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { scene, lamp } = useMemo(litScene, []);

  const [ownOrbit, setOwnOrbit] = useState('value' in orbit ? orbit.value : orbit);
  const { value, onChange } = 'value' in orbit ? orbit : { value: ownOrbit, onChange: setOwnOrbit };
  const { camera, view } = orbitCamera(value, { target, radius, flat }, width, height);

  // Children's effects run first, so the scene is complete by now.
  useLayoutEffect(() => {
    function draw(): void {
      // The lamp looks over the reader's left shoulder, so that no side is ever in the dark.
      lamp.position.set(-0.45, 0.8, 0.5).applyQuaternion(camera.quaternion);
      repaint(scene);
      try {
        drawInto(canvas.current!, width, height, scene, camera);
      } catch (error) {
        fail(error);
      }
    }
    draw();
    return onPaintChange(draw);
  });

  return (
    <div
      ref={ref}
      class="stage stage-3d"
      data-backdrop={props.backdrop || undefined}
      style={{ maxHeight: `${tallest}px` }}
      tabIndex={0}
      role="application"
      aria-label="3D view. Turn it with the arrow keys, and zoom with plus and minus."
      {...useOrbiting(value, onChange)}
    >
      <canvas ref={canvas} />
      <svg viewBox={`0 0 ${width} ${height}`}>
        <SceneContext.Provider value={scene}>
          <ViewContext.Provider value={view}>{props.children}</ViewContext.Provider>
        </SceneContext.Provider>
      </svg>
    </div>
  );
}
