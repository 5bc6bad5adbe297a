import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repository } from '../../support/cases.ts';
import { conversationIn, placesIn } from '../../support/conversation.ts';

const entry = (name: string, code: string, more = '') =>
  `  - concept: ${name}\n    file: docs/${name}.md\n    read_when: Changing the ${name}\n    related_code: [${code}]\n${more}`;
const INDEX = `schema_version: 1\nentries:\n${entry('cart', 'src/cart')}${entry('schema', '"app/(shop)/**/*.sql"')}${entry('gone', 'src')}${entry('past', 'src', '    superseded_by: cart\n')}`;
const FILES = {
  '.specture/docs-index.yml': INDEX,
  'docs/cart.md': '# Cart\n',
  'docs/schema.md': '# Schema\n',
  'docs/past.md': '# Past\n',
  'src/cart/total.ts': '',
  'src/cartel.ts': '',
  'app/(shop)/db/a.sql': '',
};

test('the first read or edit of related code names its doc, once for each agent and again after a compaction', () => {
  const cwd = repository(FILES);
  const agent = conversationIn(cwd).start();
  assert.equal(agent.read('src/cartel.ts'), '');
  assert.match(agent.read('src/cart/total.ts'), /"docs\/cart\.md".*"Changing the cart"/);
  assert.equal(agent.write('src/cart/tax.ts', ''), '');
  assert.deepEqual(placesIn(agent.write('app/(shop)/db/b.sql', '')), ['docs/schema.md']);
  const subagent = conversationIn(cwd, { data: agent.data, agent: 'helper' });
  assert.deepEqual(placesIn(subagent.bash('head -5 src/cart/total.ts | wc -l')), ['docs/cart.md']);
  assert.deepEqual(placesIn(agent.start('compact').read('src/cart/total.ts')), ['docs/cart.md']);
});

test('a doc that the agent has read is not named, and a change of the index counts at once', () => {
  const agent = conversationIn(repository({ ...FILES, 'docs/law.md': '[old](old.md)\n' })).start();
  assert.deepEqual([agent.read('docs/cart.md'), agent.read('src/cart/total.ts')], ['', '']);
  assert.equal(agent.write('.specture/docs-index.yml', INDEX + entry('law', 'src/cartel.ts')), '');
  assert.deepEqual(placesIn(agent.read('src/cartel.ts')), ['docs/law.md']);
});

test('a broken index silences only the pointers', () => {
  const agent = conversationIn(repository({ ...FILES, '.specture/docs-index.yml': 'entries: [' })).start();
  assert.equal(agent.read('src/cart/total.ts'), '');
  assert.deepEqual(placesIn(agent.write('CLAUDE.md', '[a](a.md)\n')), ['CLAUDE.md:1']);
});
