import { area } from '../area.js';

export const runtimes = area('runtimes', {});
