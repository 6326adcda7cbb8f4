// Draws how many times faster Carom is on each scene, as bars on a logarithmic scale.
import { brief, nameOf } from './format.js';

/** @import { Race } from './types.js' */

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [760, 190, 190, 64, 22];

const STYLE = `text { font: 13px system-ui, sans-serif; fill: #1f2328 } .title { font-size: 15px; font-weight: 600 }
.note { fill: #59636e } .rule { stroke: #d8dee4 } .even { stroke: #59636e }
.ahead { fill: #2f81f7 } .behind { fill: #d1542c }`;

/** @param {Race[]} races */
export function chart(races) {
  const values = races.map(({ ratio }) => Math.log2(ratio));
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
  const xOf = (/** @type {number} */ ratio) =>
    Math.round(LEFT + ((Math.log2(ratio) - low) / (high - low)) * (WIDTH - LEFT - RIGHT));
  const bottom = TOP + races.length * ROW;

  const rules = Array.from({ length: high - low + 1 }, (_, k) => 2 ** (low + k)).flatMap((ratio) => [
    `<path class="${ratio === 1 ? 'even' : 'rule'}" d="M${xOf(ratio)} ${TOP - 4}V${bottom}"/>`,
    `<text class="note" x="${xOf(ratio)}" y="${bottom + 18}" text-anchor="middle">${ratio < 1 ? `1/${1 / ratio}` : `${ratio}×`}</text>`,
  ]);
  const bars = races.flatMap(({ name, ratio, peer }, k) => {
    const y = TOP + k * ROW;
    const [from, to] = [xOf(Math.min(1, ratio)), xOf(Math.max(1, ratio))];
    return [
      `<text x="${LEFT - 10}" y="${y + 15}" text-anchor="end">${name}</text>`,
      `<rect class="${ratio >= 1 ? 'ahead' : 'behind'}" x="${from}" y="${y + 3}" width="${to - from}" height="16"/>`,
      `<text x="${WIDTH - RIGHT + 14}" y="${y + 15}">${brief(ratio)}× <tspan class="note">${nameOf(peer.engine)}</tspan></text>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" width="${WIDTH}" role="img">`,
    `<title>Carom's speed as a multiple of a peer's, by scene</title>`,
    `<style>${STYLE}</style>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text class="title" x="16" y="24">Carom's speed as a multiple of a peer's</text>`,
    '<text class="note" x="16" y="44">The rough scenes, the calm ones and the soft ones, on a logarithmic scale.</text>',
    ...rules,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
