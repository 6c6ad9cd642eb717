/**
 * Whether shapes touch, where, and how deeply.
 *
 * @module collision
 */

export { project, type Interval } from './project.ts';
