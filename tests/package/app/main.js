import * as flat from 'carom';
import * as solid from 'carom/3d';
import * as tiled from 'carom/tiled';
import * as webgl from 'carom/webgl';
import './use.js';

globalThis.useEntries(flat, solid, tiled, webgl).then((result) => console.log(JSON.stringify(result)));
