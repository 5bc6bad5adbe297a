export { renderCatalog, schemaReference } from './catalog/render.ts';
export { rescaffold } from './catalog/rescaffold.ts';
export { scaffold } from './catalog/scaffold.ts';
export { type Answer, migrationAnswer, undoMigration } from './migration/document.ts';
export { migrate } from './migration/migrate.ts';
export { setPreference } from './set.ts';
export { conclude } from './write.ts';
