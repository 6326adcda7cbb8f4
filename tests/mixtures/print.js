// Writes a breach as a program that plays its runs as build.js does, and prints where the bodies end.
import { inspect } from 'node:util';

const show = (value) => inspect(value, { depth: null, compact: true, breakLength: Infinity, maxArrayLength: null });

function editAsCode({ step, target, call, set, value }) {
  const action = set ? `${set} = ${value}` : `${call}(${value ? show(value) : ''})`;
  return `  if (i === ${step} && !${target}.removed) ${target}.${action};`;
}

function runAsCode(
  { dim, world, ghosts, rules = [], items, joints, ropes, drift = {}, edits, lengths },
  count,
  distant = [],
) {
  const taken = lengths.slice(0, count);
  const isEven = taken.every((seconds) => seconds === 1 / 60);
  const tie =
    (call) =>
    ({ name, a, b, options }) =>
      `const ${name} = world.${call}(${a}, ${b}, ${show(options)});`;
  const fields = dim === 2 ? 'x, y, angle, vx, vy, spin' : 'x, y, z, vx, vy, vz, spinX, spinY, spinZ';
  const free = items.filter(({ options }) => !options.type).map(({ name }) => name);
  return [
    `const world = new World(${show(world)});`,
    ...(ghosts ? [`world.ignore('ghost', 'ghost');`] : []),
    ...rules.map((rule) => `world.rule(${rule.map(show).join(', ')});`),
    ...items.map(({ name, options }) => `const ${name} = world.add(${show(options)});`),
    ...joints.map(tie('join')),
    ...ropes.map(tie('rope')),
    ...distant.map((options) => `world.add(${show(options)}); // Distant.`),
    ...Object.entries(drift).map(([key, value]) => `for (const body of world.bodies) body.${key} += ${value};`),
    ...(isEven ? [] : [`const lengths = ${show(taken).replaceAll(String(1 / 60), '1 / 60')};`]),
    `for (let i = 0; i < ${count}; i++) {`,
    ...edits.filter(({ step }) => step < count).map(editAsCode),
    `  world.step(${isEven ? '1 / 60' : 'lengths[i]'});`,
    '}',
    `report({ ${free.join(', ')} }, ${show(fields.split(', '))});`,
  ];
}

export function asCode({ law, runs, step }) {
  const blocks = runs.map((scene) => runAsCode(scene, step + 1));
  if (law === 'locality') blocks.push(runAsCode(runs[0], step + 1, runs[0].distant));
  return [
    `import { World } from '${runs[0].dim === 2 ? 'carom' : 'carom/3d'}';`,
    'const report = (bodies, keys) =>',
    '  Object.entries(bodies).forEach(([name, body]) => console.log(name, ...keys.map((key) => `${key} ${body[key].toPrecision(5)}`)));',
    ...blocks.flatMap((lines) => ['{', ...lines.map((line) => `  ${line}`), '}']),
  ].join('\n');
}
