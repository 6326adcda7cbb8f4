// What the scripts of web/dist give the gallery's page.
declare const Carom: typeof import('../lib/2d/index.js');
declare const SOURCES: Record<'lessons' | 'engines' | 'softEngines', Record<string, string>>;
declare const GalleryEditor: typeof import('./editor/index.js');
