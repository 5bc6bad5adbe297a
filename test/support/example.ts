import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './run.ts';
import { makeTree } from './tree.ts';

/** The clock at which the example shows every kind of age. */
export const EXAMPLE_CLOCK = ['--now', '2027-01-02'];

/** A copy of the example, outside any repository. */
export function exampleProject() {
  const root = join(makeTree(), 'corner-shop');
  cpSync(join(REPOSITORY, 'examples'), root, { recursive: true });
  return root;
}

export const HOSTILE =
  '<script>alert(1)<b> `a` | x ::error file=a,line=1::boo\n::error::two %0A \x1b[31m [a](b) {0} @team ##[error]';

/** A project whose file names and texts would be markup, commands or escapes if they were not kept as text. */
export const hostileProject = () =>
  makeTree({
    '.specture/docs-index.yml': `source_of_truth_dir: docs\nentries:\n  - {concept: ${JSON.stringify(HOSTILE)}, file: gone.md, read_when: x}\n`,
    [`docs/${HOSTILE}.md`]: '',
    [`skills/${HOSTILE}/SKILL.md`]: '',
    '.gsd/STATE.md':
      '**Active Milestone:** M001\n**Active Slice:** none\n**Active Task:** none\n**Phase:** plan-slice\n',
    '.gsd/milestones/M001/M001-ROADMAP.md': `# M001: ${HOSTILE}\n\n## Slices\n\n- [ ] **S01: A**\n`,
  });
