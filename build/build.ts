import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeBundles, ROOT } from './bundles.ts';
import { findingsPage } from './findings-page.ts';
import { licenceNotices } from './notices.ts';
import { jsonSchemas } from './schemas.ts';
import { libraryTypes } from './types.ts';

function write(path: string, text: string): void {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

const { files, packages } = await makeBundles();
const types = libraryTypes(ROOT);
for (const folder of ['scripts', 'schemas']) rmSync(join(ROOT, folder), { recursive: true, force: true });
for (const [path, code] of files) write(`scripts/${path}`, code);
write('scripts/package.json', '{ "type": "commonjs" }\n');
write('scripts/lib/library.d.ts', types);
for (const [path, schema] of jsonSchemas()) write(`schemas/${path}`, schema);
write('THIRD-PARTY-NOTICES.txt', licenceNotices([...packages].map((folder) => join(ROOT, folder))));
write('docs/findings.md', findingsPage());
