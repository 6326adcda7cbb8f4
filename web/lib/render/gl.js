// What the 2D and the 3D renderer both ask of WebGL. It imports nothing, so any bundle may hold it.

/**
 * Null where the shaders do not build.
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} sources the vertex and the fragment shader
 */
export function link(gl, ...sources) {
  const program = gl.createProgram();
  sources.forEach((source, i) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
    gl.shaderSource(shader, `#version 300 es\nprecision highp float; precision highp int;${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : null;
}

/**
 * Makes a texture, and leaves it bound to the active unit.
 * @param {WebGL2RenderingContext} gl
 * @param {number} filter
 */
export function createTexture(gl, filter) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
  return texture;
}

/**
 * Copies an image into the bound texture.
 * @param {WebGL2RenderingContext} gl
 * @param {TexImageSource} image
 */
export function sendImage(gl, image) {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  try {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
}

/** A function of a shader: the colour at a share of the way across a frame of a sheet, with none of its neighbours'. */
export const SAMPLE = `
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;
