import * as flat from 'carom';
import * as solid from 'carom/3d';
import * as tiled from 'carom/tiled';
import * as webgl from 'carom/webgl';
import * as geometry from 'carom/geometry';
import * as dom from 'carom/dom';
import * as three from 'carom/three';
import * as worker from 'carom/worker';
import * as cut from 'carom/cut';
import * as soft from 'carom/soft';
import * as softSolid from 'carom/3d/soft';
import './use.js';

globalThis
  .useEntries(flat, solid, tiled, webgl, geometry, dom, three, worker, cut, soft, softSolid)
  .then((result) => console.log(JSON.stringify(result)));
