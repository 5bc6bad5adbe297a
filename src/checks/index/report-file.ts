import { markdownCode, markdownText, nameOf, placeOf, plural, reportFinding } from '../../core/index.ts';
import { docsByFolder } from '../../project/docs-index/index.ts';
import { countsOf, isUnscored, SPECIFIED_CODES } from './counts.ts';
import type { AuditFinding } from './findings.ts';
import type { Audit } from './measure.ts';
import type { AuditWords } from './words.ts';

/** More uncovered docs than this are grouped by folder. */
export const MOST_UNGROUPED = 15;

/** The text of last-audit.md. */
export function reportFileOf(audit: Audit, words: AuditWords): string {
  const { report } = words;
  const bullet = (finding: AuditFinding): string =>
    `- ${markdownText(reportFinding(finding, words.findings).message)} (${markdownCode(placeOf(finding))})`;
  const listOf = (code: AuditFinding['code']): string[] => {
    if (code !== 'uncovered') return audit.findings.filter((finding) => finding.code === code).map(bullet);
    return audit.coverage ? uncoveredList(audit.coverage.uncovered, report.ignoreAdvice) : [report.notMeasured];
  };
  const unscored = audit.findings.filter(isUnscored).map(bullet);
  const blocks = [
    `# Knowledge Index Audit — ${audit.row.ts.slice(0, 10)}`,
    report.opening(countsOf(audit)),
    ...SPECIFIED_CODES.flatMap((code) => {
      const { title, action } = report.sections[code];
      return [`### ${title}`, listOf(code).join('\n') || report.none, action];
    }),
    ...(unscored.length > 0 ? [`### ${report.unscoredTitle}`, unscored.join('\n')] : []),
    report.closing,
  ];
  return `${blocks.join('\n\n')}\n`;
}

function uncoveredList(files: readonly string[], ignoreAdvice: string): string[] {
  if (files.length <= MOST_UNGROUPED) return files.map((file) => `- ${markdownCode(file)}`);
  const groups = docsByFolder(files).flatMap(([folder, docs]) => [
    `- ${markdownCode(folder)}: ${plural(docs.length, 'doc')}`,
    ...docs.map((file) => `  - ${markdownCode(nameOf(file))}`),
  ]);
  return [...groups, '', ignoreAdvice];
}
