// A lesson as a whole HTML page: the one that runs in the gallery, and the one that is saved.
import { element } from './dom.js';

const STYLE = `
  :root { color-scheme: dark; accent-color: #ffb347; background: #101722; color: #c7d3e5; font: 15px system-ui, sans-serif }
  body { max-width: 640px; margin: auto; text-align: center }
  canvas { display: block; margin: auto; max-width: 100%; cursor: crosshair; outline-offset: -2px }
  label, p { display: inline-flex; align-items: center; gap: 8px; min-height: 44px; margin: 0 7px; vertical-align: top }
  input[type='checkbox'] { width: 20px; height: 20px }
  button, select { font: inherit; color: inherit; background: #243044; border: 0; border-radius: 8px; padding: 6px }
  button { min-width: 68px; height: 48px; margin: 8px 5px; touch-action: none; user-select: none; -webkit-user-select: none }
  button:active { background: #3d4d68 }
  [role='alert'] { margin: 0; padding: 12px; background: #3a1620; color: #ffc9c9; text-align: left; white-space: pre-wrap }`;

/** A browser notes only ten calls in an error's stack, which may all be the engine's and none the lesson's. */
export const STACK_DEPTH = 100;

/**
 * Shows a saved page's first error. The lesson comes last in the file, so the later lines of a stack are its own.
 * @param {number} linesAbove the lesson, in the file
 * @param {number} [faultyLine] of the lesson, if it is known to be refused there
 */
const errorReporter = (linesAbove, faultyLine) => `Error.stackTraceLimit = ${STACK_DEPTH};
onerror = (message, file, lastLine, column, error) => {
  onerror = onunhandledrejection = null;
  const lines = [...String(error?.stack).matchAll(/:(\\d+):\\d+\\)?$/gm)].map((match) => match[1]);
  const line = [${faultyLine ? `${linesAbove + faultyLine}, ` : ''}...lines, lastLine].find((line) => line > ${linesAbove});
  const note = document.createElement('pre');
  note.setAttribute('role', 'alert');
  note.textContent = error ?? message;
  if (line) note.prepend(\`Line \${line - ${linesAbove}} (\${line} of this file): \`);
  document.body.prepend(note);
};
onunhandledrejection = ({ reason }) => onerror(reason, '', 0, 0, reason);
`;

/**
 * Text as a script element. These two sequences would end it early, and occur only in strings and comments.
 * @param {string} text
 */
const scriptOf = (text) => `<script>\n${text.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>\n`;

/**
 * The page that is ready for a lesson: a canvas, and the engines that its source names. If it adds soft bodies or
 * particles, they are the soft engines, which have the same globals.
 * @param {string} title
 * @param {string} source
 */
export function blankPage(title, source) {
  const all = { ...SOURCES.engines, ...(/\badd(Soft|Particles)\b/.test(source) && SOURCES.softEngines) };
  const engines = Object.entries(all).filter(([name]) => new RegExp(`\\b${name}\\b`).test(source));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', { textContent: title }).outerHTML}
<style>${STYLE}
</style>
<canvas id="view" tabindex="0"></canvas>
${engines.map(([, text]) => scriptOf(text)).join('')}`;
}

/**
 * @param {string} title
 * @param {string} source
 * @param {number} [faultyLine]
 */
export function savedPage(title, source, faultyLine) {
  const above = (/** @type {number} */ lines) => blankPage(title, source) + scriptOf(errorReporter(lines, faultyLine));
  return `${above(above(0).split('\n').length)}${scriptOf(source)}</html>\n`;
}
