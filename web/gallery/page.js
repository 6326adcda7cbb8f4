// A lesson as a whole HTML page: the same one runs in the gallery and is saved.
/* global SOURCES */
/* exported lessonPage */

const LESSON_STYLE = `
  :root { color-scheme: dark; accent-color: #ffb347; background: #101722; color: #c7d3e5; font: 15px system-ui, sans-serif }
  body { max-width: 640px; margin: auto; text-align: center }
  canvas { display: block; margin: auto; max-width: 100%; cursor: crosshair; outline-offset: -2px }
  label, p { display: inline-flex; align-items: center; gap: 8px; min-height: 44px; margin: 0 7px; vertical-align: top }
  input[type='checkbox'] { width: 20px; height: 20px }
  button, select { font: inherit; color: inherit; background: #243044; border: 0; border-radius: 8px; padding: 6px }
  button { width: 68px; height: 48px; margin: 8px 5px; user-select: none; -webkit-user-select: none }
  button:active { background: #3d4d68 }`;

/** Text as a script element. These two sequences would end it early, and occur only in strings and comments. */
const scriptOf = (text) => `<script>\n${text.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

/**
 * @param {string} title
 * @param {string} source
 * @param {boolean} withSource false gives the page that is ready for it, with the engine alone
 */
function lessonPage(title, source, withSource) {
  const engines = Object.entries(SOURCES.engines).filter(([name]) => new RegExp(`\\b${name}\\b`).test(source));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${Object.assign(document.createElement('title'), { textContent: title }).outerHTML}
<style>${LESSON_STYLE}
</style>
<canvas id="view" tabindex="0"></canvas>
${engines.map(([, text]) => scriptOf(text)).join('\n')}
${withSource ? scriptOf(source) : ''}
</html>
`;
}
