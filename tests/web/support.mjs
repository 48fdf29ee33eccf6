// `make check-web` says where the built site and the npm packages are.

import { pathToFileURL } from 'node:url';

export const site = process.env.SITE;
export const engine = await import(pathToFileURL(`${site}/battleship/index.js`));
