import { Polygon, type Look } from '../../../kit/index.ts';
import { outlineOf, type Extent } from './boxes.ts';

export function Rectangle({ of, ...look }: Look & { of: Extent }) {
  return <Polygon points={outlineOf(of)} {...look} />;
}
