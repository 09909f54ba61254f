import { area } from '../area.js';

export const families = area('families', {});
