import { createHash } from 'node:crypto';
import { compareText, isoDay, plural, type Result } from '../../core/index.ts';
import type { MilestoneProgress } from '../../project/gsd/index.ts';
import type { PastScore } from '../../project/docs-index/index.ts';
import type { Evaluada } from '../../project/kit/index.ts';
import { type CheckupFields, type Verdict, VERDICT_MARKS } from '../checkup.ts';
import { totalsOf } from '../document.ts';
import { type CheckupFinding, filterStyles, findingsSection, SEARCH_SCRIPT } from './findings.ts';
import { html, Markup } from './markup.ts';
import { scoreChart } from './score-chart.ts';
import { STYLES } from './styles.ts';

export interface PageData {
  project: string;
  now: Date;
  scores: readonly PastScore[];
  milestones: readonly MilestoneProgress[];
  capabilities: readonly Evaluada[];
}

const UNDATED_STATES: Record<Evaluada['estado'], string> = {
  ejercido: 'in use',
  stale: 'no trace',
  'no-ejercido': 'declared unused',
  'sin-detector': 'no detector',
  'sin-medir': 'not measured',
  reciente: 'too new to judge',
  exenta: 'exempt',
};

/** One page that needs no network, and no script to be read. */
export function renderPage({ findings, rules, fields }: Result<CheckupFields>, data: PageData): string {
  const { project, now, scores, milestones, capabilities } = data;
  const scriptHash = createHash('sha256').update(SEARCH_SCRIPT).digest('base64');
  const panels = [
    scores.length > 0 && html`<section><h2>Docs index health</h2>${scoreChart(scores)}</section>`,
    milestones.length > 0 &&
      html`<section><h2>Milestones</h2><ul class="rows">${milestones.map(milestoneRow)}</ul></section>`,
    capabilities.length > 0 &&
      html`<section><h2>Capabilities by last use</h2><ul class="rows">${capabilities.toSorted(byLastUse).map(capabilityRow)}</ul></section>`,
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${project}: specture checkup</title>
<style>${new Markup(STYLES + filterStyles(Object.keys(fields.results)))}</style>
</head>
<body><main>
<header><h1>${project}</h1><p class="muted">specture checkup, ${isoDay(now)}: ${totalsOf(findings)}</p></header>
<div class="row verdicts">${fields.verdicts.map(verdictCard)}</div>
${panels.some(Boolean) && html`<div class="row panels">${panels}</div>`}
<section><h2>Findings</h2>${findingsSection(findings as CheckupFinding[], rules)}</section>
</main><script>${new Markup(SEARCH_SCRIPT)}</script></body>
</html>
`.source;
}

function verdictCard({ command, status, summary }: Verdict): Markup {
  return html`<section class="${status}"><h2><span role="img" aria-label="${status}">${VERDICT_MARKS[status].icon}</span> ${command}</h2>
<p>${summary}</p></section>`;
}

function milestoneRow({ id, title, active, closed, slices, tasks }: MilestoneProgress): Markup {
  const share = closed ? 100 : Math.round((100 * slices.done) / (slices.total || 1));
  const counts = [
    closed ? 'closed' : active && 'active',
    `${slices.done}/${slices.total} slices`,
    tasks && `${tasks.done}/${tasks.total} tasks`,
  ];
  return html`<li class="${closed && 'ok'}"><span><strong>${id}</strong> ${title}</span><span class="muted">${counts.filter(Boolean).join(' · ')}</span>
<span class="bar"><span style="width: ${share}%"></span></span></li>`;
}

/** Undated traces come after the dated ones, and capabilities with no trace last. */
function byLastUse(a: Evaluada, b: Evaluada): number {
  const rank = ({ dias, encontrado }: Evaluada): number => dias ?? Number.MAX_SAFE_INTEGER - (encontrado ? 1 : 0);
  return rank(a) - rank(b) || compareText(a.capacidad, b.capacidad);
}

function capabilityRow({ capacidad, estado, dias }: Evaluada): Markup {
  const tone = estado === 'stale' ? 'warning' : estado === 'ejercido' ? 'ok' : 'info';
  const lastUse = dias === null ? UNDATED_STATES[estado] : dias <= 0 ? 'today' : `${plural(dias, 'day')} ago`;
  return html`<li class="${tone}"><span>${capacidad}</span><span class="state">${lastUse}</span></li>`;
}
