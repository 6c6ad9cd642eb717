import { AmbientLight, DirectionalLight, Scene, type Camera } from 'three';

export function litScene() {
  const lamp = new DirectionalLight('white', 0.52 * Math.PI);
  return { lamp, scene: new Scene().add(new AmbientLight('white', 0.62 * Math.PI), lamp) };
}

/** The lamp looks over the reader's left shoulder, so that no side is ever in the dark. */
export function aimLamp(lamp: DirectionalLight, camera: Camera): void {
  lamp.position.set(-0.45, 0.8, 0.5).applyQuaternion(camera.quaternion);
}
