// Turns the options of a 2D body into those of a 3D one that has the same outline at z = 0.
import { axisAngle } from 'carom/3d';

const TILES = { '#': [0, 0, 1, 0, 1, 1, 0, 1, 0, 0], '/': [0, 1, 1, 0, 1, 1, 0, 1], '\\': [0, 0, 1, 1, 0, 1, 0, 0] };

/** Two triangles for each link of a line. */
function ribbon(line, depth) {
  const links = Array.from({ length: line.length / 2 - 1 }, (_, i) => line.slice(2 * i, 2 * i + 4));
  return links.flatMap(([a, b, c, d]) => [
    a,
    b,
    -depth,
    c,
    d,
    -depth,
    c,
    d,
    depth,
    a,
    b,
    -depth,
    c,
    d,
    depth,
    a,
    b,
    depth,
  ]);
}

function tilesAsMesh({ rows, tileSize, left = 0, top = 0, ...rest }, depth) {
  const outline = (tile, cell) => TILES[tile]?.map((part, i) => (part + cell[i % 2]) * tileSize) ?? [0, 0];
  const points = rows.flatMap((row, y) => [...row].flatMap((tile, x) => ribbon(outline(tile, [x, y]), depth)));
  return { ...rest, shape: 'mesh', points, x: left, y: top };
}

/** What does not move is `reach` deep to each side, and what does is as deep as it is wide. */
export function extrude({ angle, spin, ...options }, reach) {
  const { shape, points, width, height, radius, type = 'dynamic' } = options;
  if (angle) options.rotation = axisAngle([0, 0, 1], angle);
  if (spin) options.spinZ = spin;
  if (type === 'character') options.stepHeight ??= 0;
  if (shape === 'tilemap') return tilesAsMesh(options, reach);
  if (shape === 'segment' || shape === 'chain') return { ...options, shape: 'mesh', points: ribbon(points, reach) };
  if (shape === 'polygon')
    return { ...options, shape: 'hull', points: ribbon([...points, ...points.slice(0, 2)], reach) };
  if (radius) return options;
  if (shape === 'capsule' || shape === 'cylinder') return { ...options, width: undefined, radius: width / 2, height };
  return { ...options, shape: 'box', depth: type === 'static' || type === 'kinematic' ? 2 * reach : width };
}
