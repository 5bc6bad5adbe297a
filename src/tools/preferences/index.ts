export { renderCatalog, schemaReference } from './catalog/render.ts';
export { rescaffold } from './catalog/rescaffold.ts';
export { scaffold } from './catalog/scaffold.ts';
export { migrationAnswer } from './migration/document.ts';
export { migrate, MIGRATE_COMMAND } from './migration/migrate.ts';
export { undoMigration } from './migration/undo.ts';
export { setAnswer } from './set/report.ts';
export { setPreference } from './set/set.ts';
