// The build compiles these once, and fails on a leak or any other warning.

import { readFileSync } from 'node:fs';
import { readBsp } from 'halfspace/bsp';

export const readAnnexe = () => readBsp(readFileSync('public/generated/building.bsp'));
export const readSchool = () => readBsp(readFileSync('public/generated/school.bsp'));
