// Turns Tiled's XML (maps, tilesets and templates) into the layout of its JSON. Numbers are left as text.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { checkDepth, flaw, messageOf } from './fields.js';

/** @typedef {import('./fields.js').Node} Node */

/** @type {Record<string, string>} */
const LAYER_TYPES = { layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' };

/** @param {XmlElement} element */
const elementsIn = (element) => element.children.filter((child) => child instanceof XmlElement);

/** @param {string} [text] such as "0,0 16,8" */
function pointsOf(text = '') {
  const pairs = text.replace(/\s*,\s*/g, ',').match(/\S+/g) ?? [];
  return pairs.map((pair) => {
    const [x, ...rest] = pair.split(',');
    return { x, y: rest.join() };
  });
}

/**
 * What a `data` or `chunk` element holds: text, or one `tile` element for each cell.
 * @param {XmlElement} element
 * @param {string | undefined} encoding
 */
const cellsOf = (element, encoding) =>
  encoding ? element.text : elementsIn(element).map((tile) => tile.attributes.gid ?? 0);

/** @param {XmlElement} data */
function dataOf(data) {
  const { encoding, compression } = data.attributes;
  const chunks = elementsIn(data).filter(({ name }) => name === 'chunk');
  if (!chunks.length) return { encoding, compression, data: cellsOf(data, encoding) };
  return {
    encoding,
    compression,
    chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk, encoding) })),
  };
}

/**
 * @param {string} where
 * @param {XmlElement} element a `property`, or an `item` of a list
 * @param {number} depth
 * @returns {Node}
 */
function propertyOf(where, element, depth) {
  checkDepth(`a property in ${where}`, depth);
  const { name, type, value = element.text } = element.attributes;
  if (type !== 'class' && type !== 'list') return { name, type, value };
  const members = type === 'list' ? elementsIn(element) : elementsIn(element).flatMap(elementsIn);
  return { name, type, value: members.map((member) => propertyOf(where, member, depth + 1)) };
}

/**
 * @param {string} where
 * @param {XmlElement} element
 * @param {number} depth
 * @returns {Node}
 */
function nodeOf(where, element, depth) {
  checkDepth(where, depth);
  /** @type {Node} */
  const node = { ...element.attributes };
  /** @type {Record<string, Node[]>} */
  const lists = {};
  for (const child of elementsIn(element)) {
    const { name, attributes } = child;
    const inner = () => nodeOf(where, child, depth + 1);
    if (element.name === 'template' && (name === 'object' || name === 'tileset')) node[name] = inner();
    else if (element.name === 'tile' && name === 'objectgroup') node.objectgroup = inner();
    else if (Object.hasOwn(LAYER_TYPES, name)) (lists.layers ??= []).push({ ...inner(), type: LAYER_TYPES[name] });
    else if (['tileset', 'tile', 'object'].includes(name)) (lists[`${name}s`] ??= []).push(inner());
    else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) node[name] = true;
    else if (name === 'polygon' || name === 'polyline') node[name] = pointsOf(attributes.points);
    else if (name === 'properties') node.properties = elementsIn(child).map((item) => propertyOf(where, item, 0));
    else if (name === 'tileoffset') node.tileoffset = attributes;
    else if (name === 'image') Object.assign(node, { imagewidth: attributes.width, imageheight: attributes.height });
    else if (name === 'data') Object.assign(node, dataOf(child));
  }
  return { ...node, ...lists };
}

/**
 * The parser expands XML's five entities and character references, and refuses any that a file declares.
 * @param {string} where
 * @param {string} text
 */
export function parseTmx(where, text) {
  let root;
  try {
    root = /** @type {XmlElement} */ (parseXml(text).root);
  } catch (error) {
    // The parser is recursive, so very deep nesting overflows the stack.
    if (/call stack|recursion/.test(messageOf(error))) checkDepth(where, Infinity);
    throw flaw(where, `is not valid XML, or is cut off: ${messageOf(error)}. Save it again from Tiled.`, error);
  }
  return { ...nodeOf(where, root, 0), type: root.name };
}
