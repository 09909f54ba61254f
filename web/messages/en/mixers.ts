import { area } from '../area.js';

export const mixers = area('mixers', {});
