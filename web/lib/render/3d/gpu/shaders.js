// The shaders. Positions in them are from the eye, which keeps their precision far from the world's origin.
import { SAMPLE } from '../../gl.js';

/** The least width that every WebGL 2 allows a texture. */
export const TABLE_WIDTH = 2048;
export const PROP_WORDS = 12;
/** Texels along the side of a shadow map. A near and a far one lie side by side. */
export const SHADOW_SIDE = 1536;
/** A map fades out from this share of the way to its edge. */
export const SHADOW_FADE = 0.85;

/**
 * Where each value lies in the one list that the shaders read, since a call to WebGL costs more than all its numbers. The
 * matrices are by rows.
 */
export const SHOT = {
  view: 0,
  maps: 16,
  eye: 48,
  stride: 51,
  sun: 52,
  pixel: 55,
  up: 56,
  ahead: 60,
  texels: 64,
  length: 68,
};
const READ_SHOT = `
uniform vec4 shot[${SHOT.length / 4}];
vec4 apply(int i, vec3 p) { return vec4(p, 1) * mat4(shot[i], shot[i + 1], shot[i + 2], shot[i + 3]); }`;

// A ball is its axis, grown along its normals. `normal.w` is 0 at the edge of a face.
const PROP_VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in uint prop;
uniform highp usampler2D table;
uniform highp sampler2D poses;
uniform vec3 grid;
${READ_SHOT}
out vec3 at, cells;
centroid out float away;
out vec4 facing;
flat out vec4 color;
flat out float gloss;
ivec2 cell(int i) { return ivec2(i % ${TABLE_WIDTH}, i / ${TABLE_WIDTH}); }
uvec4 row(int k) { return texelFetch(table, cell(3 * int(prop) + k), 0); }
float pose(uint body, int k) { return texelFetch(poses, cell(k * int(shot[${SHOT.eye / 4}].w) + int(body)), 0).x; }
vec3 turn(vec4 q, vec3 v) { return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
void main() {
  uvec4 a = row(0), c = row(2);
  vec4 own = uintBitsToFloat(row(1)), q = vec4(pose(a.w, 3), pose(a.w, 4), pose(a.w, 5), pose(a.w, 6));
  vec3 size = uintBitsToFloat(c.xyz), point = position * size, n = normal.xyz;
  gloss = float(size.z == 0.);
  if (size.z == 0.) point += n * size.x;
  else n *= size.x / size;
  at = vec3(pose(a.w, 0), pose(a.w, 1), pose(a.w, 2)) - shot[${SHOT.eye / 4}].xyz;
  at += turn(q, uintBitsToFloat(a.xyz) + turn(own, point));
  facing = vec4(turn(q, turn(own, n)), normal.w);
  color = vec4(c.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  gl_Position = apply(0, at);
  away = gl_Position.w;
  cells = position * grid;
}`;

// A surface has no normals, and takes those of its triangles. A point is looked up a little way off its surface, which
// keeps that from shading itself. The lights add up to 1 on a face that looks at a camera with no yaw or pitch.
// A grid's cells have faint lines, which show its shape and the motion over it. They fade as the cells get small.
const SOLID_FRAGMENT = `
in vec3 at, cells;
centroid in float away;
in vec4 facing;
flat in vec4 color;
flat in float gloss;
uniform highp sampler2DShadow shadows;
${READ_SHOT}
#define sun shot[${SHOT.sun / 4}].xyz
#define pixel shot[${SHOT.sun / 4}].w
#define texels shot[${SHOT.texels / 4}]
out vec4 result;
float shade(int k, vec3 n, float beyond) {
  vec3 p = apply(${SHOT.maps / 4} + 4 * k, at + (2. * n + sun) * texels[k]).xyz, q = abs(p);
  float fade = smoothstep(${SHADOW_FADE}, .99, max(q.x, max(q.y, q.z))), sum = 0.;
  if (texels[k] == 0. || fade == 1.) return beyond;
  for (int i = 0; i < 4; i++) {
    vec2 tap = p.xy * .5 + .5 + (vec2(i & 1, i >> 1) - .5) / ${SHADOW_SIDE}.;
    sum += textureLod(shadows, vec3((tap.x + float(k)) / 2., tap.y, p.z * .5 + .5), 0.);
  }
  return mix(sum / 4., beyond, fade);
}
void main() {
  vec3 plane = cross(normalize(dFdx(at)), normalize(dFdy(at)));
  float edge = clamp(1. - facing.w / max(pixel * fwidth(facing.w), 1e-6), 0., 1.);
  vec3 rate = fwidth(cells), lines = 1. - abs(cells - round(cells)) / max(pixel * rate, 1e-6);
  lines *= step(.01 * length(rate) + 1e-6, rate) * max(1. - 6. * pixel * rate, 0.);
  edge = max(edge, .5 * max(lines.x, max(lines.y, lines.z)));
  vec3 n = normalize(facing.xyz == vec3(0) ? faceforward(plane, at, plane) : gl_FrontFacing ? facing.xyz : -facing.xyz);
  float direct = max(dot(n, sun), 0.), lit = direct > 0. ? shade(0, n, shade(1, n, 1.)) : 0.;
  float light = .5 + .1 * dot(n, shot[${SHOT.up / 4}].xyz) - .2 * dot(n, shot[${SHOT.ahead / 4}].xyz) + .625 * direct * lit;
  float shine = gloss * lit * .35 * pow(max(dot(n, normalize(sun - normalize(at))), 0.), 90.);
  vec3 rgb = mix(color.rgb * min(light, 1.), vec3(1), max(light - 1., 0.) * .6 + shine);
  result = vec4(rgb * (1. - .25 * edge), 1) * color.a;
  DEPTH
}`;

// These are in the camera's frame. `share` is the place in an image times the depth, so that the image lies flat on the
// canvas whatever it is drawn on. A mark with no frame has no image.
const MARK_VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place;
layout(location = 2) in vec4 part;
layout(location = 3) in vec4 tint;
${READ_SHOT}
out vec3 share;
centroid out float away;
flat out vec4 frame, color;
void main() {
  share = vec3(place, position.z);
  frame = part;
  color = tint;
  gl_Position = apply(0, position);
  away = gl_Position.w;
}`;

const MARK_FRAGMENT = `
in vec3 share;
centroid in float away;
flat in vec4 frame, color;
uniform sampler2D sheet;
out vec4 result;
${SAMPLE}
void main() {
  vec2 at = share.xy / share.z, inside = .5 + (.5 - abs(at - .5)) / fwidth(at);
  result = frame.z > 0. ? pick(sheet, frame, at) * step(0., min(inside.x, inside.y)) : vec4(color.rgb, 1) * color.a;
  if (result.a < .01) discard;
  DEPTH
}`;

export const SOURCES = {
  solid: [PROP_VERTEX, SOLID_FRAGMENT],
  shadow: [PROP_VERTEX, 'void main() {}'],
  mark: [MARK_VERTEX, MARK_FRAGMENT],
};

/**
 * What stands for `DEPTH` in a deep scene. A logarithm is as fine far away as near by, but no pixel can then be skipped.
 * `away` is taken within the triangle, since beyond a crest the far slope would come out in front.
 */
export const LOG_DEPTH = 'gl_FragDepth = .5 + log2(away) / 128.;';
