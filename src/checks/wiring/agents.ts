import { nameOf, rule } from '../../core/index.ts';
import { isSetAside, type Wiring, wiringHit } from './model.ts';

const FAULTS = {
  name: ['Its frontmatter has no name', 'Add one.'],
  description: ['Its frontmatter has no description', 'Add one, as text.'],
  absent: ['It has no frontmatter', 'Add one, with a name and a description.'],
  'not-first': ['Its frontmatter does not start on the first line', 'Remove what stands before it.'],
  unclosed: ['Its frontmatter is never closed', 'End it with a line of ---.'],
  invalid: [
    'Its frontmatter is not valid YAML',
    'Write a value of several lines after "key: |", and indent each line.',
  ],
} as const;
const AGENT_KEYS = ['name', 'description', 'tools', 'model'];

export const agentNotLoaded = rule<Wiring, { reference: string; fault: keyof typeof FAULTS }>({
  code: 'agent-not-loaded',
  severity: 'error',
  meaning:
    "An agent's frontmatter lacks `name` or `description`, is not first in the file, is not closed, or is YAML that Claude Code cannot read.",
  remedy: 'Mend the frontmatter as the message says.',
  say: { en: ({ fault }) => `${FAULTS[fault][0]}, so this agent is never loaded. ${FAULTS[fault][1]}` },
  *find({ setup, project }) {
    for (const agent of setup.own.of('agent')) {
      const lacked = agent.text() === undefined ? undefined : agent.lackedKey();
      if (!lacked || /^readme\./i.test(nameOf(agent.file))) continue;
      const { fields, fault } = agent.header();
      const below = agent.file.slice(agent.place.length + 1);
      // Notes are kept among agents, with no frontmatter or with one of their own.
      const isNote = fault
        ? fault.kind === 'absent' || !/^(?:name|description):/m.test(agent.text() ?? '')
        : !AGENT_KEYS.some((key) => key in fields) || (below.includes('/') && 'title' in fields);
      const place = { file: project.workspace.real(agent.file), line: fault?.line ?? 1 };
      const data = { reference: below, fault: fault?.kind ?? lacked };
      yield wiringHit(place, data, isNote || isSetAside(below) ? 'info' : 'error');
    }
  },
});
