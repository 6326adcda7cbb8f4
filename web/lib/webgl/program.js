// The WebGL objects: one program that draws a list of instances, and one that lays a canvas over the picture.

/** An instance is this many 32-bit words: six numbers that place it, its kind, and its colour as four bytes. */
export const WORDS = 8;
/** The six numbers: x, y, half width, half height, angle, and the radius of its corners. */
export const ROUND_BOX = 0;
/** Likewise, with no radius. */
export const ELLIPSE = 1;
/** The six numbers are its corners. */
export const TRIANGLE = 2;

const CORNER = 'vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;';

const INSTANCE_VERTEX = `
layout(location = 0) in vec4 a;
layout(location = 1) in vec3 b;
layout(location = 2) in vec4 rgba;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${CORNER}
  at = corner * (a.zw + scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  if (b.z == ${TRIANGLE}.) point = gl_VertexID == 0 ? a.xy : gl_VertexID == 1 ? a.zw : b.xy;
  at /= scale.z;
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(point * scale.xy, 0., 1.);
}`;

// `gap` is the signed distance to the edge in pixels; for an ellipse, to first order, which is exact at the edge.
// A shape that is thinner than a pixel covers no more of one than its width.
const INSTANCE_FRAGMENT = `
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${ELLIPSE}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = size.w == ${TRIANGLE}. ? color : color * cover;
}`;

const LAYER_VERTEX = `
out vec2 at;
void main() {
  ${CORNER}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`;

const LAYER_FRAGMENT = `
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} sources the vertex and the fragment shader
 */
function link(gl, ...sources) {
  const program = gl.createProgram();
  sources.forEach((source, i) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  return program;
}

/**
 * Sets up a context that is new or has been restored. Null where the shaders do not build.
 * @param {WebGL2RenderingContext} gl
 */
export function createPrograms(gl) {
  const instances = link(gl, INSTANCE_VERTEX, INSTANCE_FRAGMENT);
  const layer = link(gl, LAYER_VERTEX, LAYER_FRAGMENT);
  if (![instances, layer].every((program) => gl.getProgramParameter(program, gl.LINK_STATUS))) return null;
  const scale = gl.getUniformLocation(instances, 'scale');

  const attributes = gl.createVertexArray();
  gl.bindVertexArray(attributes);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 4 * WORDS, 0);
  gl.vertexAttribPointer(1, 3, gl.FLOAT, false, 4 * WORDS, 16);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, 4 * WORDS, 28);
  for (let i = 0; i < 3; i++) {
    gl.enableVertexAttribArray(i);
    gl.vertexAttribDivisor(i, 1);
  }

  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  return {
    /**
     * @param {Float32Array} words instances, placed relative to the point at the canvas's centre
     * @param {number} count
     * @param {number} scaleX pixels of the bitmap to one unit of the world
     * @param {number} scaleY
     */
    drawInstances(words, count, scaleX, scaleY) {
      const { width, height } = gl.canvas;
      gl.useProgram(instances);
      gl.bindVertexArray(attributes);
      gl.uniform3f(scale, (2 * scaleX) / width, (-2 * scaleY) / height, 1 / Math.min(scaleX, scaleY));
      gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, count * WORDS);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    },
    /** @param {TexImageSource} canvas */
    drawLayer(canvas) {
      gl.useProgram(layer);
      gl.bindVertexArray(null);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    },
  };
}
