// One lesson's stage, buttons and editor. It runs while it is on screen.
import { element, find, prefersStillness, watchVisibility } from './dom.js';
import { Edits } from './edits.js';
import { savedPage } from './page.js';
import { Stage } from './stage.js';

/** @import { Fault } from './stage.js' */

/** Each loaded lesson holds an engine of its own, so those seen longest ago are let go. */
const MAX_LOADED = 4;
const EDITOR_SCRIPT = 'dist/gallery-editor.js';

/** @type {Set<Stage>} */
const loadedStages = new Set();
/** @type {Promise<unknown> | undefined} */
let editorScript;

/** @param {Stage} stage */
function keepLoaded(stage) {
  loadedStages.delete(stage);
  loadedStages.add(stage);
  for (const other of loadedStages) {
    if (loadedStages.size <= MAX_LOADED || other.visible) continue;
    other.unload();
    loadedStages.delete(other);
  }
}

/** It comes by a script element, since a page that is opened from file:// can import nothing. */
function loadEditorScript() {
  return (editorScript ??= new Promise((onload, onerror) => {
    document.head.append(element('script', { src: EDITOR_SCRIPT, onload, onerror }));
  }));
}

/** @param {string} source */
const prepare = (source) => GalleryEditor.prepare(source, Object.keys(SOURCES.engines));

/**
 * @param {string} name
 * @param {string} html
 */
function download(name, html) {
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export class Workbench {
  #section;
  #title;
  #stage;
  /** The lesson's source as it came, as it is in the editor, and as it was last run. */
  #original;
  #text;
  #running;
  #edits;
  #isKept = true;
  /** @type {Fault | undefined} */
  #fault;
  /** @type {InstanceType<typeof GalleryEditor.Editor> | undefined} */
  #editor;

  /** @param {HTMLElement} section */
  constructor(section) {
    section.append(/** @type {HTMLTemplateElement} */ (find(document, '#workbench')).content.cloneNode(true));
    this.#section = section;
    this.#title = String(find(section, 'h3').textContent);
    this.#running = this.#original = SOURCES.lessons[section.id];
    this.#edits = new Edits(section.id, this.#original, (text) => {
      this.#text = text;
      this.#editor?.receive(text);
      this.#showState();
    });
    this.#text = this.#edits.text;
    this.#stage = new Stage(find(section, '.stage'), this.#title, (fault) => this.#showFault(fault));
    this.#layOut();
    this.#setPaused(prefersStillness());
    this.#showState();
    this.#listen();
  }

  #layOut() {
    // The stage takes about its room before it loads, so that the page does not shift under the reader.
    const [, width = 640, height = 400] = this.#original.match(/canvas.width = (\d+);\ncanvas.height = (\d+)/) ?? [];
    const { style } = find(this.#section, '.stage');
    style.aspectRatio = `${width} / ${height}`;
    style.maxHeight = `${Number(height) + 200}px`;
    this.#section.style.setProperty('--stage-height', `${height}px`);
    find(this.#section, '.file').textContent = `demos/${this.#section.id}.js`;
    find(this.#section, 'details').toggleAttribute('open', matchMedia('(min-width: 1000px)').matches);
  }

  #listen() {
    const [section, stage] = [this.#section, this.#stage];
    const actions = {
      pause: () => {
        this.#setPaused(!stage.paused);
        if (!stage.paused) stage.focus();
      },
      step: () => {
        this.#setPaused(true);
        stage.step();
      },
      reset: () => this.#start(this.#running, true),
      run: () => this.#run(true),
      undo: () => this.#editor?.undo(),
      revert: () => {
        this.#editor?.replace(this.#original);
        this.#start(this.#original, false);
      },
      save: () => {
        const line = this.#editor && prepare(this.#text).fault?.line;
        download(`${section.id}.html`, savedPage(this.#title, this.#text, line));
      },
    };
    for (const [name, action] of Object.entries(actions)) {
      find(section, `[name=${name}]`).addEventListener('click', action);
    }
    watchVisibility(find(section, '.stage'), (visible) => {
      stage.visible = visible;
      if (visible && stage.loaded) keepLoaded(stage);
      else if (visible && !this.#fault) this.#start(this.#running, false);
    });
    const details = /** @type {HTMLDetailsElement} */ (find(section, 'details'));
    watchVisibility(find(section, '.editor'), (visible) => visible && details.open && this.#openEditor());
  }

  /** @returns {Promise<boolean>} whether it could be loaded */
  async #openEditor() {
    const holder = find(this.#section, '.editor');
    try {
      await loadEditorScript();
    } catch {
      editorScript = undefined;
      holder.textContent = `The editor, ${EDITOR_SCRIPT}, could not be loaded. Press Run to try again.`;
      return false;
    }
    if (this.#editor) return true;
    holder.replaceChildren();
    this.#editor = new GalleryEditor.Editor(holder, {
      text: this.#text,
      earlier: this.#edits.earlier.filter((text) => text !== this.#text),
      label: `Source of ${this.#title}`,
      onRun: () => this.#run(false),
      onChange: (text) => {
        this.#text = text;
        this.#isKept = this.#edits.keep(text);
        this.#showState();
      },
    });
    return true;
  }

  /** @param {boolean} focus whether the lesson takes the keys from the editor */
  async #run(focus) {
    if (!(await this.#openEditor())) return;
    this.#setPaused(false);
    this.#start(this.#text, focus);
    if (focus) find(this.#section, '.player').scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {string} source
   * @param {boolean} focus
   */
  #start(source, focus) {
    this.#running = source;
    this.#showFault(undefined);
    this.#showState();
    const { program, fault } = source === this.#original ? { program: source } : prepare(source);
    if (program === undefined) {
      this.#stage.unload();
      this.#showFault(fault);
    } else {
      this.#stage.load(program, focus);
      keepLoaded(this.#stage);
    }
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#stage.paused = paused;
    find(this.#section, '[name=pause]').textContent = paused ? 'Play' : 'Pause';
  }

  /** @param {Fault | undefined} fault */
  #showFault(fault) {
    this.#fault = fault;
    const { message = '', line = 0 } = fault ?? {};
    const quote = this.#running.split('\n')[line - 1]?.trim().slice(0, 200);
    find(this.#section, '.error').textContent = quote === undefined ? message : `Line ${line}: ${message}\n${quote}`;
    this.#editor?.markLine(this.#text === this.#running ? line : 0);
  }

  #showState() {
    const notes = [
      this.#text !== this.#original && 'edited',
      this.#text === this.#original && this.#edits.earlier.length && 'Undo brings back your edit',
      this.#text !== this.#running && 'not run yet',
      !this.#isKept && 'this browser will not keep it, so save it',
    ];
    find(this.#section, '.state').textContent = notes.filter(Boolean).join(', ');
  }
}
