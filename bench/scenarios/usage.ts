import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { put, type Random, type Scenario, type Size, words } from '../scenario.ts';

const MEGABYTES: Record<Size, number> = { small: 3, usual: 30, large: 300, limit: 900 };
const SKILLS: Record<Size, number> = { small: 10, usual: 40, large: 100, limit: 1000 };
const NOW = '2026-06-15T12:00:00Z';
const DAY_MS = 86_400_000;

/** A session in the client's layout, in which tool results take most of the bytes. */
function transcript(session: string, skills: readonly string[], filler: string, random: Random): string {
  const timestamp = new Date(Date.parse(NOW) - random() * 28 * DAY_MS).toISOString();
  const lines: string[] = [];
  const add = (record: object): unknown =>
    lines.push(
      JSON.stringify({
        parentUuid: null,
        isSidechain: false,
        ...record,
        uuid: `${session}-${lines.length}`,
        timestamp,
        cwd: '/demo',
        sessionId: session,
        version: '2.1.358',
      }),
    );
  const user = (content: unknown): unknown => add({ type: 'user', message: { role: 'user', content } });
  const assistant = (block: object): unknown => {
    const usage = {
      input_tokens: 10,
      cache_creation_input_tokens: 100,
      cache_read_input_tokens: 1000,
      output_tokens: 50,
    };
    const id = `${session}_${lines.length}`;
    const message = {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model: 'claude-sonnet-4-20250514',
      content: [block],
      usage,
    };
    return add({ message, requestId: `req_${id}`, type: 'assistant' });
  };
  const call = (name: string, input: object, content: string): void => {
    const id = `toolu_${session}_${lines.length}`;
    assistant({ type: 'tool_use', id, name, input });
    user([{ tool_use_id: id, type: 'tool_result', content }]);
  };

  user(words(random, 20));
  const listing = skills.map((name) => `- ${name}: ${filler.slice(0, 80)}`).join('\n');
  add({ attachment: { type: 'skill_listing', content: listing, names: skills }, type: 'attachment' });
  for (let turn = 0; turn < 150; turn++) {
    const dice = random();
    const skill = skills[Math.floor(random() * skills.length * 0.6)];
    if (dice < 0.01) call('Skill', { skill }, 'ok');
    else if (dice < 0.02) user(`<command-message>${skill}</command-message>\n<command-name>/${skill}</command-name>`);
    else if (dice < 0.05) call('mcp__search__query', {}, filler.slice(0, 2000));
    else if (dice < 0.2) assistant({ type: 'text', text: filler.slice(0, 600) });
    else if (dice < 0.3) call('Write', { file_path: '/demo/a.ts', content: filler.slice(0, random() * 8000) }, 'ok');
    else call('Read', { file_path: '/demo/a.ts' }, filler.slice(0, 200 + random() ** 5 * 30_000));
  }
  return `${lines.join('\n')}\n`;
}

export const scenarios: Scenario[] = [
  {
    name: 'skill-usage',
    make({ home }, size, random) {
      const folder = join(home, '.claude');
      const skills = Array.from({ length: SKILLS[size] }, (_, index) => `${words(random, 1)}-${index}`);
      for (const name of skills) {
        put(
          folder,
          `skills/${name}/SKILL.md`,
          `---\nname: ${name}\ndescription: ${words(random, 30)}\n---\n${words(random, 400)}\n`,
        );
        utimesSync(join(folder, 'skills', name, 'SKILL.md'), 0, 0);
      }
      const filler = Array.from({ length: 400 }, () => `${words(random, 12)} = "${words(random, 1)}";\n`).join('');
      let sessions = 0;
      for (let bytes = 0; bytes < MEGABYTES[size] * 1e6; sessions++) {
        const text = transcript(`session-${sessions}`, skills, filler, random);
        put(folder, `projects/-demo/session-${sessions}.jsonl`, text);
        bytes += text.length;
      }
      return `${MEGABYTES[size]} MB in ${sessions} sessions, ${skills.length} skills`;
    },
    runs: [
      {
        script: 'skill-usage',
        args: ['--json', '--now', NOW],
        peer: { program: 'ccusage', args: ['claude', 'daily', '--json', '--offline'] },
      },
    ],
  },
];
