import { adviceFor, groupBy, type ReportedFinding, type Result, SEVERITIES } from '../../core/index.ts';
import { byImportance, type CheckupFields } from '../checkup.ts';
import { html, type Markup, withCode } from './markup.ts';

const LEVEL_NAMES = { error: 'error', warning: 'warning', info: 'note' };

/** Every finding, under its file. The controls need the page's script, which reveals them. */
export function findingsSection({ findings, rules, fields }: Result<CheckupFields>): Markup {
  const verdicts = fields.verdicts.toSorted(byImportance);
  const checks = verdicts
    .map(({ command }) => command)
    .filter((name) => findings.some(({ command }) => command === name));
  const levels = SEVERITIES.filter((level) => findings.some(({ severity }) => severity === level));
  const box = (facet: string, value: string, label: string): Markup =>
    html`<label><input type="checkbox" name="${facet}" value="${value}" id="show-${value}" checked> ${label} <span class="count"></span></label>`;
  const row = (finding: ReportedFinding): Markup => {
    const { severity, command, line, message, code } = finding;
    const fix = finding.fixable ? verdicts.find((verdict) => verdict.command === command)?.fix : undefined;
    const advice = fix
      ? html`<span class="fixable">Fixable</span> <code class="command">${fix}</code>`
      : withCode(adviceFor(finding, rules));
    return html`
<li class="${severity}" data-level="${severity}" data-check="${command}" data-fix="${fix ? 'fixable' : 'by-hand'}">
<span class="badge">${LEVEL_NAMES[severity]}</span><div><p class="said">${line !== undefined && html`<span class="muted">Line ${line}</span> `}${message} <code class="muted">${code}</code></p>
<p class="advice">${advice}</p></div></li>`;
  };
  // Findings come worst first, so the files do too.
  const ordered = levels.flatMap((level) =>
    checks.flatMap((name) => findings.filter(({ severity, command }) => severity === level && command === name)),
  );
  const files = [...groupBy(ordered, ({ file }) => file)].map(
    ([file, own]) => html`
<div class="file"><h3><code>${file || 'Private files'}</code> <span class="count">${own.length}</span></h3>
<ul>${own.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).map(row)}</ul></div>`,
  );
  const fixable = findings.filter((finding) => finding.fixable).length;
  return html`<section><h2>Findings <span id="shown" class="muted" role="status"></span></h2>
<form id="filters" autocomplete="off" hidden>
<input type="search" name="q" id="search" placeholder="Search files, messages and codes" aria-label="Search the findings">
<fieldset aria-label="Level">${levels.map((level) => box('level', level, `${LEVEL_NAMES[level]}s`))}</fieldset>
${checks.length > 1 && html`<fieldset aria-label="Check">${checks.map((name) => box('check', name, name))}</fieldset>`}
${fixable > 0 && fixable < findings.length && html`<fieldset aria-label="Fix">${box('fix', 'fixable', 'fixable')}${box('fix', 'by-hand', 'by hand')}</fieldset>`}
</form>
<div id="findings">${files}</div><p id="none" class="muted" hidden>No finding matches.</p></section>`;
}
