import { v2, type Vec2, type Vec3 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Binding } from './figure.ts';
import { between } from './limits.ts';
import { lookOf } from './marks.tsx';
import { pixelOf, Targets } from './nearest-target.ts';
import type { Tone } from './tone.ts';
import { px, useView, type Point } from './view.ts';

/** Half of the 44 px that a finger needs. */
const TARGET_RADIUS = 22;
/** A handle stops this many pixels short of the stage's edge, so that it can always be taken again. */
const MARGIN = 12;
const KEY_STEP = 8;
const ARROWS: Record<string, Vec2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Shift takes long strides, and Alt short ones. */
const stride = (event: KeyboardEvent) => (event.shiftKey ? 4 : event.altKey ? 1 / 8 : 1);

interface Movable<P extends Point> extends Binding<P> {
  /** Gives the allowed point that is nearest to the wanted one. */
  constrain?(wanted: P): P;
  /** In 3D, the normal of the plane in which the point slides. By default it faces the eye. */
  plane?: Vec3;
}

function useDrag<P extends Point>({ value, onChange, constrain, plane }: Movable<P>) {
  const view = useView();
  // From the pointer to the point, so that taking hold off centre does not make it jump.
  const grip = useRef<{ pointer: number; offset: Vec2 } | undefined>(undefined);

  const onStage = between<Vec2>([MARGIN, MARGIN], [view.width - MARGIN, view.height - MARGIN]);
  const pixel = onStage(view.toScreen(value));

  function moveTo(target: Vec2): void {
    const wanted = view.toWorld(onStage(target), value, plane) as P;
    const allowed = constrain ? constrain(wanted) : wanted;
    if (allowed.every(Number.isFinite)) onChange(allowed);
  }
  function takeHold(event: PointerEvent, element: Element): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    element.setPointerCapture(event.pointerId);
    grip.current = { pointer: event.pointerId, offset: v2.subtract(pixel, pixelOf(event)) };
  }
  const listeners = {
    onPointerMove(event: PointerEvent) {
      if (grip.current?.pointer === event.pointerId)
        moveTo(v2.add(pixelOf(event), grip.current.offset));
    },
    onLostPointerCapture() {
      grip.current = undefined;
    },
  };
  return { listeners, takeHold, moveTo, pixel };
}

const handles = new Targets<(event: PointerEvent, element: Element) => void>();

function takeNearest(event: PointerEvent): void {
  const { element, action } = handles.nearestTo(event);
  action(event, element);
}

/** The browser would give the keys to the topmost handle, not to the one that was taken. */
function focusNearest(event: MouseEvent): void {
  const { element } = handles.nearestTo(event);
  if (element === event.currentTarget) return;
  event.preventDefault();
  element.focus({ preventScroll: true });
}

interface Named {
  /** What it moves, for a screen reader. */
  label: string;
  tone?: Tone;
  name?: string;
}

interface HandleProps<P extends Point> extends Movable<P>, Named {
  /** Takes the place of moving across the screen when an arrow key is pressed. */
  onArrow?(direction: Vec2, stride: number): void;
  /** Drawn about the handle, in pixels. */
  children?: ComponentChildren;
}

/** A point that moves by mouse, finger and arrow keys. */
export function Handle<P extends Point>(props: HandleProps<P>) {
  const { label, tone = 'ink', name, onArrow, children } = props;
  const { listeners, takeHold, moveTo, pixel } = useDrag(props);
  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    if (onArrow) onArrow(direction, stride(event));
    else moveTo(v2.addScaled(pixel, direction, KEY_STEP * stride(event)));
  }
  return (
    <g
      {...lookOf('handle', { tone, name })}
      {...listeners}
      ref={handles.add([pixel], takeHold)}
      onPointerDown={takeNearest}
      onMouseDown={focusNearest}
      transform={`translate(${px(pixel[0])} ${px(pixel[1])})`}
      tabindex={0}
      role="application"
      aria-roledescription="handle"
      aria-label={`${label}. Move with the arrow keys.`}
      onKeyDown={onKeyDown}
      // Browsers ignore `touch-action` inside an SVG, so the scroll is refused by hand.
      onTouchStart={(event) => event.preventDefault()}
    >
      <circle class="handle-target" r={TARGET_RADIUS} />
      {children}
      <circle class="handle-halo" r={13} />
      <circle class="handle-knob" r={6.5} />
    </g>
  );
}

/** Lets a mouse drag a whole shape. A finger there still scrolls, so give the shape a handle too. */
export function Grab<P extends Point>(props: Movable<P> & { children: ComponentChildren }) {
  const { listeners, takeHold } = useDrag(props);
  return (
    <g
      class="grab"
      {...listeners}
      onPointerDown={(event) =>
        event.pointerType !== 'touch' && takeHold(event, event.currentTarget)
      }
    >
      {props.children}
    </g>
  );
}

/** The unit vector at `angle` radians, anticlockwise from +x. */
export const direction = (angle: number): Vec2 => [Math.cos(angle), Math.sin(angle)];

interface DialProps extends Binding<number>, Named {
  centre: Vec2;
  radius: number;
  children?: ComponentChildren;
}

/** A handle that runs round a circle. Its value is an angle in radians. */
export function Dial({ centre, radius, value, onChange, ...rest }: DialProps) {
  const degree = Math.PI / 180;
  return (
    <Handle<Vec2>
      {...rest}
      value={v2.addScaled(centre, direction(value), radius)}
      onChange={([x, y]) => onChange(Math.atan2(y - centre[1], x - centre[0]))}
      onArrow={([right, down], stride) => onChange(value - (right + down) * stride * 3 * degree)}
    />
  );
}
