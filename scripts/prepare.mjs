// npm runs this to pack the package, to install it from git, and after `npm install` in a checkout.
// The last needs no build. Some versions of npm pack with it despite --ignore-scripts.
import path from 'node:path';

import { root } from './lib/run.mjs';

const { npm_command: command, npm_config_ignore_scripts: ignored, INIT_CWD: origin } = process.env;
const inCheckout = !path.relative(root, origin ?? root).startsWith('..');
const settingUp = inCheckout && command !== 'pack' && command !== 'publish';

if (!settingUp && ignored !== 'true') await import('./build.mjs');
