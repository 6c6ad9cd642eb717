export { compose, invert, multiply, originOf, transformPoint } from './transform.ts';
