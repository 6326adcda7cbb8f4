// A lesson's source in CodeMirror, with the line of its error marked. gallery.css has the colours.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** @type {import('@codemirror/state').StateEffectType<import('@codemirror/view').DecorationSet>} */
const setMarks = StateEffect.define();
const errorLine = Decoration.line({ class: 'error-line' });
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #isQuiet = false;

  /**
   * @param {HTMLElement} parent
   * @param {{text: string, earlier: string[], label: string, onRun: () => void, onChange: (text: string) => void}} options
   *   `earlier` holds the texts that Undo goes back through, the latest last
   */
  constructor(parent, { text, earlier, label, onRun, onChange }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: earlier[0] ?? text,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run }, { key: 'Ctrl-Enter', run }, ...defaultKeymap, ...historyKeymap]),
        history(),
        lineNumbers(),
        javascriptLanguage,
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        indentOnInput(),
        marks,
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && !this.#isQuiet && onChange(state.doc.toString()),
        ),
      ],
    });
    for (const each of [...earlier, text]) this.receive(each);
  }

  /**
   * Replaces the whole text, as one edit that can be undone.
   * @param {string} text
   */
  replace(text) {
    const { doc } = this.#view.state;
    if (doc.toString() === text) return;
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: isolateHistory.of('full') });
  }

  /**
   * The same for a text that is no news to `onChange`.
   * @param {string} text
   */
  receive(text) {
    this.#isQuiet = true;
    this.replace(text);
    this.#isQuiet = false;
  }

  undo() {
    undo(this.#view);
  }

  /**
   * Marks a line, and scrolls the editor to it but not the page.
   * @param {number} line counted from 1; 0 for none
   */
  markLine(line) {
    const view = this.#view;
    if (line < 1 || line > view.state.doc.lines) return view.dispatch({ effects: setMarks.of(Decoration.none) });
    const { from } = view.state.doc.line(line);
    view.dispatch({ effects: setMarks.of(Decoration.set(errorLine.range(from))) });
    view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
  }
}
