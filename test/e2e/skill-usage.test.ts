import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../support/run.ts';
import { makeTree, writeTree } from '../support/tree.ts';
import { json, skill } from '../checks/skills/usage/support.ts';
import { claude, prompt } from './support/client.ts';

const SERVER = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools: [{ name: 'ping', inputSchema: { type: 'object' } }] },
  }[method] ?? { content: [{ type: 'text', text: 'pong' }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

const calls = (name: string) => ({ tool: 'Skill', input: { skill: name } });
const usageIn = (home: string, cwd: string) => JSON.parse(run('skill-usage', ['--json'], { home, cwd }).stdout);

async function setUp() {
  const home = makeTree({ ...skill('personal'), ...skill('idle') });
  const market = makeTree({
    '.claude-plugin/marketplace.json': json({
      name: 'market',
      owner: { name: 'Test' },
      plugins: [{ name: 'kit', source: './' }],
    }),
    '.claude-plugin/plugin.json': json({ name: 'kit' }),
    ...Object.assign(
      {},
      ...['typed', 'called', 'preloaded', 'inner', 'mentioned'].map((name) => skill(name, '', 'skills')),
    ),
    ...skill('forked', 'context: fork\n', 'skills'),
    ...skill('manual', 'disable-model-invocation: true\n', 'skills'),
    'agents/helper.md': '---\nname: helper\ndescription: Helps.\nskills: [kit:preloaded]\n---\nHelp.\n',
  });
  await claude(['plugin', 'marketplace', 'add', market], { home });
  await claude(['plugin', 'install', 'kit@market'], { home });
  const cwd = makeTree({
    'server.cjs': SERVER,
    '.mcp.json': json({ mcpServers: { 'my.dotted': { command: 'node', args: ['server.cjs'] } } }),
    '.claude/settings.json': json({ enableAllProjectMcpServers: true }),
  });
  return { home, cwd };
}

test('it counts exactly what the real client ran', async () => {
  const { home, cwd } = await setUp();
  const { session } = await prompt('/kit:typed', { home, cwd });
  await prompt('/typed again', { home, cwd, resume: session });
  await claude(['-p', '/personal', '--resume', session, '--fork-session'], { home, cwd });
  await prompt('/kit:forked', { home, cwd });
  const turns = [
    calls('kit:called'),
    calls('called'),
    calls('kit:manual'),
    calls('nonesuch'),
    { tool: 'mcp__my_dotted__ping', input: {} },
    { tool: 'Agent', input: { subagent_type: 'kit:helper', description: 'x', prompt: 'x', run_in_background: false } },
    calls('kit:inner'),
  ];
  await prompt('What is <command-name>/kit:mentioned</command-name>?', {
    home,
    cwd,
    turns,
    approve: ['mcp__my_dotted__ping'],
  });

  const { window, items, findings } = usageIn(home, cwd);
  assert.deepEqual(Object.fromEntries(items.map(({ name, uses }) => [name, uses])), {
    'kit:typed': 2,
    personal: 1,
    'kit:forked': 1,
    'kit:called': 2,
    'my.dotted': 1,
    'kit:helper': 1,
    'kit:preloaded': 1,
    'kit:inner': 1,
    'kit:manual': 0,
    'kit:mentioned': 0,
    idle: 0,
  });
  assert.deepEqual([window, findings], [{ days: 0, sessions: 4, skippedLines: 0 }, []]);
  const { offered, tokens } = items.find(({ name }) => name === 'idle');
  assert.deepEqual([offered, tokens], [3, Math.ceil('- idle: Does idle.'.length / 4)]);
});

test('the ways to switch things off work in the real client, and are then seen as off', async () => {
  const { home, cwd } = await setUp();
  const names = ['idle', 'kit:helper', 'kit:typed', 'mcp__my_dotted__ping'];
  const offered = async () => {
    const { shown } = await prompt('hello', { home, cwd });
    return names.filter((name) => new RegExp(`^(?:- )?${name}\\b`, 'm').test(shown));
  };
  assert.deepEqual(await offered(), names);
  const settings = { skillOverrides: { idle: 'off' }, permissions: { deny: ['Agent(kit:helper)', 'mcp__my_dotted'] } };
  writeTree(cwd, { '.claude/settings.local.json': json(settings) });
  assert.deepEqual(await offered(), ['kit:typed']);
  await claude(['plugin', 'disable', 'kit@market'], { home, cwd });
  assert.deepEqual(await offered(), []);
  assert.deepEqual(
    usageIn(home, cwd).items.flatMap(({ name, enabled }) => (enabled ? [name] : [])),
    ['personal'],
  );
});
