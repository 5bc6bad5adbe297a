import { basename } from 'node:path';
import { clip, type Edit, isTableRule, printable, proseLines, type Span, tableCells } from '../../core/index.ts';
import { codingStandards } from '../coding-standards.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { hasSection, isGenerated, parseHeadings } from '../model/documents.ts';
import type { Project } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import { appendBlocks } from './fixes.ts';

const DECISIONS_HEADER = '| # | When | Scope | Decision | Choice | Rationale | Revisable? |';
const DECISIONS_RULE = '|---|------|-------|----------|--------|-----------|------------|';
const DECISIONS_TABLE = `${DECISIONS_HEADER}\n${DECISIONS_RULE}`;
const DECISIONS_COLUMNS = 7;
const MEMORY_MARK = '<!-- gsd-auto-memory |';
const MEMORY_RANKING = '<!-- ranked by: confidence × (1 + hits × 0.1) | cap: 50 active -->';
const BOUNDARY_MAP = 'Boundary Map';

export function forgeFileChecks(project: Project): Check[] {
  const standards: Check = {
    name: 'C7:standards',
    run: () =>
      ofFile(
        project,
        'CODING-STANDARDS.md',
        () => codingStandards(project.context.workspace),
        () => [],
      ),
  };
  const boundaries: Check = { name: 'C7:boundaries', run: () => boundaryMaps(project) };
  // With the newer store, decisions and memory are views that Forge generates, and may be absent.
  if (project.reader.find(`${GSD}/SCHEMA-VERSION`)) return [standards, boundaries];
  const newMemory = (): string => `${memoryHeader(project)}\n${MEMORY_RANKING}\n`;
  return [
    {
      name: 'C7:decisions',
      run: () => ofFile(project, 'DECISIONS.md', () => `# Decisions\n\n${DECISIONS_TABLE}\n`, decisions),
    },
    {
      name: 'C7:memory',
      run: () => ofFile(project, 'AUTO-MEMORY.md', newMemory, (file, text) => memory(project, file, text)),
    },
    standards,
    boundaries,
  ];
}

function ofFile(
  { reader }: Project,
  name: string,
  fresh: () => string,
  inspect: (file: string, text: string) => DoctorFinding[],
): DoctorFinding[] {
  const found = reader.find(`${GSD}/${name}`);
  if (found !== undefined) {
    const text = reader.text(found);
    return text === undefined || isGenerated(text) ? [] : inspect(found, text);
  }
  const file = `${GSD}/${name}`;
  const edits: Edit[] = [{ kind: 'create', file, text: fresh() }];
  const finding = {
    code: 'file-missing',
    severity: 'warning',
    file,
    data: { file },
    suggestion: `ls -ld ${GSD}`,
  } as const;
  return [{ ...finding, edits, remedy: { action: 'create' } }];
}

function decisions(file: string, text: string): DoctorFinding[] {
  if (/^[ \t]*\|\s*#\s*\|\s*when\s*\|\s*scope/im.test(text)) return [];
  const lines = proseLines(text);
  const index = lines.findIndex((line) => tableCells(line.text));
  const first = lines[index];
  const missing = {
    code: 'decisions-header-missing',
    severity: 'warning',
    file,
    line: first?.number,
    data: {},
  } as const;
  if (!first) return [{ ...missing, ...appendBlocks(file, text, [DECISIONS_TABLE], DECISIONS_HEADER) }];

  const [row = [], next = []] = [first, lines[index + 1]].map((line): Span[] | undefined =>
    tableCells(line?.text ?? ''),
  );
  const startsWithRule = isTableRule(row);
  const startsWithData = /\d/.test(row[0]?.text ?? '') && !isTableRule(next);
  if (row.length !== DECISIONS_COLUMNS || !(startsWithRule || startsWithData))
    return [{ ...missing, code: 'decisions-other-header' }];
  const header = `${startsWithRule ? DECISIONS_HEADER : DECISIONS_TABLE}\n`;
  const edits: Edit[] = [{ kind: 'splice', file, start: first.start, end: first.start, text: header }];
  return [{ ...missing, edits, remedy: { action: 'add', detail: DECISIONS_HEADER } }];
}

function memory(project: Project, file: string, text: string): DoctorFinding[] {
  const opening = text.trimStart();
  if (opening.startsWith(MEMORY_MARK) || /^# Forge Auto-Memory/i.test(opening)) return [];
  // A header further down holds the true extraction count.
  const header = /^<!-- gsd-auto-memory \|.*-->$/m.exec(text)?.[0] ?? memoryHeader(project);
  const edits: Edit[] = [{ kind: 'splice', file, start: 0, end: 0, text: `${header}\n${MEMORY_RANKING}\n` }];
  const remedy = { action: 'add', detail: clip(header, 200) } as const;
  return [{ code: 'memory-header-missing', severity: 'warning', file, line: 1, data: {}, edits, remedy }];
}

function memoryHeader({ reader }: Project): string {
  const title = /^# (.{1,200})$/m.exec(reader.text(reader.find(`${GSD}/PROJECT.md`) ?? `${GSD}/PROJECT.md`) ?? '')?.[1];
  const name = title?.replace(/^proje[ct]to?\b[\s:—–-]*/i, '').trim() || basename(reader.workspace.root);
  return `${MEMORY_MARK} project: ${printable(name).replace(/[|<>]/g, '')} | extraction_count: 0 -->`;
}

function boundaryMaps({ now, reader }: Project): DoctorFinding[] {
  return now.scope.flatMap(({ roadmapFile: file, closed }): DoctorFinding[] => {
    const headings = file === undefined || closed() ? undefined : reader.parse(file, parseHeadings);
    if (file === undefined || !headings || hasSection(headings, BOUNDARY_MAP)) return [];
    const section = `## ${BOUNDARY_MAP}\n<!-- forge-planner preencherá -->`;
    const fix = appendBlocks(file, reader.text(file) ?? '', [section], BOUNDARY_MAP);
    return [{ code: 'boundary-map-missing', severity: 'warning', file, data: {}, ...fix }];
  });
}
