import { groupBy, placeOf, type ReportedFinding, type RuleInfo, SEVERITIES } from '../../core/index.ts';
import { html, type Markup } from './markup.ts';

export type CheckupFinding = ReportedFinding & { command: string };

const LEVEL_NAMES = { error: 'error', warning: 'warning', info: 'note' };

/** The check boxes filter through CSS alone. The search box needs the script, which reveals it. */
export function findingsSection(findings: readonly CheckupFinding[], rules: readonly RuleInfo[]): Markup {
  if (findings.length === 0) return html`<p class="muted">No findings.</p>`;
  const box = (id: string, label: string, count: number): Markup =>
    html`<label><input type="checkbox" id="show-${id}" checked> ${label} <span class="muted">${count}</span></label>`;
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  return html`<div class="filters">
${SEVERITIES.map((severity) => bySeverity.has(severity) && box(severity, `${LEVEL_NAMES[severity]}s`, bySeverity.get(severity)?.length ?? 0))}
${[...groupBy(findings, ({ command }) => command)].map(([command, own]) => box(command, command, own.length))}
<input type="search" id="search" placeholder="Search" aria-label="Search the findings" hidden>
</div>
<ul id="findings">${findings.map(
    (finding) => html`
<li class="${finding.severity} ${finding.command}"><span class="badge">${LEVEL_NAMES[finding.severity]}</span><div><code>${placeOf(finding)}</code>
<p>${finding.message}</p><p class="muted"><code>${finding.code}</code> ${rules.find(({ code }) => code === finding.code)?.remedy}</p></div></li>`,
  )}</ul>`;
}

export function filterStyles(commands: readonly string[]): string {
  return [...SEVERITIES, ...commands]
    .map((name) => `main:has(#show-${name}:not(:checked)) #findings .${name} { display: none }`)
    .join('\n');
}

export const SEARCH_SCRIPT = `
const search = document.getElementById('search');
if (search) {
  search.hidden = false;
  search.addEventListener('input', () => {
    const wanted = search.value.toLowerCase();
    for (const item of document.querySelectorAll('#findings li')) item.hidden = !item.textContent.toLowerCase().includes(wanted);
  });
}`;
