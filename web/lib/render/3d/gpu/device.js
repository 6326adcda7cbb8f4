// The one WebGL context that all canvases share, and what lives in it.
import { createTexture, link } from '../../gl.js';
import { createPalette } from '../../palette.js';
import { Sheets } from '../../sheets.js';
import { LOG_DEPTH, SOURCES } from './shaders.js';

/** @import { Mesh } from './meshes.js' */
/** @typedef {(name: string) => WebGLUniformLocation | null} Uniforms */

/** The texture units, by the names of their samplers. */
export const UNITS = { table: 0, poses: 1, shadows: 2, sheet: 3 };

/** All that a lost context takes with it. */
export class Device {
  palette = createPalette();
  /** @type {Map<string, {program: WebGLProgram | null, uniforms: Uniforms}>[]} for shallow scenes, and deep ones */
  #programs = [new Map(), new Map()];
  /** @type {WeakMap<Mesh, {array: WebGLVertexArrayObject, buffers: WebGLBuffer[], revision?: number, first?: number}>} */
  #meshes = new WeakMap();
  /** @type {unknown[]} the cast whose table it holds, and which revision of it */
  table = [];
  /** @type {WebGLFramebuffer | undefined} */
  shadowTarget;
  /** @type {Map<number, boolean>} what is switched on */
  #switches = new Map();
  /** @type {WebGLVertexArrayObject | undefined} */
  #array;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.sheets = new Sheets(gl);
    /** It stays bound. */
    this.order = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.order);
    this.marks = { array: gl.createVertexArray(), buffer: gl.createBuffer() };
    this.textures = Object.values(UNITS).map((unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      return createTexture(gl, unit < UNITS.shadows ? gl.NEAREST : gl.LINEAR);
    });
    gl.activeTexture(gl.TEXTURE0 + UNITS.shadows);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.sizeShadows(1, 1);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @type {(width: number, height: number) => void} */
  sizeShadows(width, height) {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + UNITS.shadows);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT24, width, height, 0, gl.DEPTH_COMPONENT, gl.UNSIGNED_INT, null);
  }

  /**
   * Builds a program when it is first wanted.
   * @param {keyof SOURCES} name
   * @param {boolean} [isDeep]
   * @returns {Uniforms | undefined} none if it does not build
   */
  use(name, isDeep = false) {
    const { gl } = this;
    let known = this.#programs[+isDeep].get(name);
    if (!known) {
      const program = link(gl, ...SOURCES[name].map((source) => source.replace('DEPTH', isDeep ? LOG_DEPTH : '')));
      /** @type {Record<string, WebGLUniformLocation | null>} */
      const places = {};
      /** @type {Uniforms} */
      const uniforms = (field) =>
        field in places ? places[field] : (places[field] = program && gl.getUniformLocation(program, field));
      this.#programs[+isDeep].set(name, (known = { program, uniforms }));
      gl.useProgram(program);
      for (const [sampler, unit] of Object.entries(UNITS)) gl.uniform1i(uniforms(sampler), unit);
    }
    gl.useProgram(known.program);
    return known.program ? known.uniforms : undefined;
  }

  /** @type {(feature: number, on: boolean) => void} */
  turn(feature, on) {
    if (this.#switches.get(feature) !== on) this.gl[on ? 'enable' : 'disable'](feature);
    this.#switches.set(feature, on);
  }

  /** @param {WebGLVertexArrayObject} array */
  bindArray(array) {
    if (array !== this.#array) this.gl.bindVertexArray((this.#array = array));
  }

  /**
   * Binds a mesh, which it first sends if it is new or has changed.
   * @param {Mesh} mesh
   * @param {number} first where its instances start in `order`
   */
  bind(mesh, first) {
    const { gl } = this;
    const old = this.#meshes.get(mesh);
    const known = old ?? { array: gl.createVertexArray(), buffers: [gl.createBuffer(), gl.createBuffer()] };
    this.bindArray(known.array);
    if (known.first !== first) gl.vertexAttribIPointer(2, 1, gl.UNSIGNED_INT, 0, 4 * (known.first = first));
    if (old && old.revision === mesh.revision) return;
    this.#meshes.set(mesh, Object.assign(known, { revision: mesh.revision }));
    [mesh.vertices, mesh.indices].forEach((data, i) => {
      const target = i ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
      gl.bindBuffer(target, known.buffers[i]);
      gl.bufferData(target, data, gl.STATIC_DRAW);
    });
    for (const place of mesh.isSolid ? [0, 1] : [0]) {
      gl.enableVertexAttribArray(place);
      gl.vertexAttribPointer(place, 3 + place, gl.FLOAT, false, mesh.isSolid ? 28 : 12, 12 * place);
    }
    gl.enableVertexAttribArray(2);
    gl.vertexAttribDivisor(2, 1);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.order);
  }
}

/**
 * @param {boolean} takesAny whether WebGL in software will do
 * @returns {{gl: WebGL2RenderingContext, device?: Device} | null}
 */
function open(takesAny) {
  const canvas = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1);
  const gl = canvas?.getContext('webgl2', { failIfMajorPerformanceCaveat: !takesAny });
  if (!gl) return null;
  // A browser that was told to use a software driver does not count that as a caveat.
  const name = gl.getParameter(gl.RENDERER);
  const info = /WebGL/.test(name) && gl.getExtension('WEBGL_debug_renderer_info');
  const driver = info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name;
  if (!takesAny && /swiftshader|llvmpipe|softpipe|basic render/i.test(driver)) return null;
  /** @type {ReturnType<typeof open>} */
  const context = { gl };
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Asks for it back.
    context.device = undefined;
  });
  return context;
}

/** @type {ReturnType<typeof open>[]} that of a real GPU, and else of any */
const contexts = [];

/**
 * None where there is no such WebGL 2, and while its context is lost.
 * @param {boolean} [takesAny]
 */
export function deviceFor(takesAny) {
  if (!contexts.length) contexts.push(open(false));
  if (takesAny && contexts.length < 2) contexts.push(contexts[0] ?? open(true));
  const context = contexts[takesAny ? 1 : 0];
  if (context && !context.gl.isContextLost()) return (context.device ??= new Device(context.gl));
}
