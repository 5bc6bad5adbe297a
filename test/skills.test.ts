import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { frontmatterBlock, parseFrontmatter, Workspace } from '../src/core/index.ts';
import { REPOSITORY } from './support/run.ts';

const repository = new Workspace(REPOSITORY);

for (const { name } of repository.list('skills'))
  test(`the ${name} skill is short, named, and approves only our own scripts`, () => {
    const text = repository.read(`skills/${name}/SKILL.md`) ?? '';
    const fields = parseFrontmatter(text, name) as Record<string, string>;
    const body = text.slice(frontmatterBlock(text)?.bodyStart);
    assert.equal(fields.name, name);
    assert.ok(fields.description);
    assert.ok(body.split(/\s+/).length < 500);
    assert.doesNotMatch(body, /!`[^`]*\$(?:ARGUMENTS|\d)/);
    for (const tool of [fields['allowed-tools']].flat())
      assert.match(tool, /^Bash\(node "\$\{CLAUDE_PLUGIN_ROOT\}\/scripts\/[a-z-]+\.js"[^()]*\)$/);
    for (const [, script] of text.matchAll(/\$\{CLAUDE_PLUGIN_ROOT\}\/([\w/.-]+)/g))
      assert.ok(existsSync(join(REPOSITORY, script)), script);
  });
