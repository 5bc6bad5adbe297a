export { missingSections } from './catalog/scan.ts';
export type { LayerName, PrefsContext, PrefsFile } from './files.ts';
export { type HiddenFile, hiddenMarkdown, type Layer, type Warning } from './layers.ts';
export { type Prefs, provenanceOf, resolvePrefs } from './resolve.ts';
export { defaultOf, type Schema } from './schema/key.ts';
