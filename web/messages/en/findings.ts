import { area } from '../area.js';

export const findings = area('findings', {});
