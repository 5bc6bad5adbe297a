import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markdownLines, pathMentions } from '../../../src/core/index.ts';

const CASES: Record<string, string[]> = {
  'See `src/a.ts:12-30`, `b.py::test_it` and `c.md#top`.': ['code src/a.ts', 'code b.py', 'code c.md'],
  '- docs/gone.md': ['prose docs/gone.md'],
  'Read **docs/a.md** (or _docs/b.md_), then src/**.': ['prose docs/a.md', 'prose docs/b.md', 'prose src/**'],
  '|app/(shop)/[id].tsx|`.env`|': ['prose app/(shop)/[id].tsx', 'code .env'],
  'Run `node scripts/x.js --out=dist/y`': ['command scripts/x.js', 'command dist/y'],
  '[![logo](img/a.png)](<my docs/b.md> "title") [c](c.md#d)': ['link img/a.png', 'link my docs/b.md', 'link c.md'],
  '[id]: ../x.md "title"': ['link ../x.md'],
  '<img alt="a/b" src="img/a.png">': ['link img/a.png'],
  '[a](https://example.com/a.md) https://example.com/b.md [top](#top) 1/2 v1.2': [],
  '`[a](b c)` <!-- `src/a.ts` src/b.ts -->': [],
  '```\ncat docs/a.md\n```': ['command docs/a.md'],
};

for (const [text, expected] of Object.entries(CASES))
  test(`the paths in ${JSON.stringify(text)}`, () => {
    const found = markdownLines(text).flatMap((line) =>
      pathMentions(line).map(({ form, start, text: path }) => {
        assert.equal(line.text.slice(start, start + path.length), path);
        return `${form} ${path}`;
      }),
    );
    assert.deepEqual(found, expected);
  });
