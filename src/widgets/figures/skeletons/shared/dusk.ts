import { useContext, useLayoutEffect } from 'preact/hooks';
import { Light } from 'three';
import { SceneContext } from '../../../kit/three/stage.tsx';

/** Enough is left to make out what no other light reaches. */
const SHARE_LEFT = 0.07;

/** Dims the stage's own lamps, so that a model's can be seen. */
export function Dusk() {
  const scene = useContext(SceneContext)!;
  useLayoutEffect(() => {
    const lamps = scene.children.filter((child) => child instanceof Light);
    const intensities = lamps.map((lamp) => lamp.intensity);
    for (const lamp of lamps) lamp.intensity *= SHARE_LEFT;
    return () => lamps.forEach((lamp, at) => (lamp.intensity = intensities[at]));
  }, [scene]);
  return null;
}
