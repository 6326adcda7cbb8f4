// Colours a text area's JavaScript: its own text is clear, and a coloured copy lies under it.
/* exported highlight */

const TOKEN_KINDS = ['comment', 'string', 'number', 'keyword', 'engine'];
const TOKEN =
  /(\/\/.*)|('[^'\n]*'|"[^"\n]*"|`[^`]*`)|\b(\d[\d.e]*|true|false|null)\b|\b(const|let|function|return|if|else|for|of|new|continue)\b|\b(Carom\w*|world)\b/g;

/**
 * @param {HTMLElement} copy
 * @param {string} source
 */
function highlight(copy, source) {
  copy.replaceChildren();
  let done = 0;
  for (const match of source.matchAll(TOKEN)) {
    const className = TOKEN_KINDS[match.slice(1).findIndex(Boolean)];
    const token = Object.assign(document.createElement('span'), { className, textContent: match[0] });
    copy.append(source.slice(done, match.index), token);
    done = match.index + match[0].length;
  }
  copy.append(`${source.slice(done)}\n`);
}
