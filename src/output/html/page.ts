import { createHash } from 'node:crypto';
import { isoDay, type Result } from '../../core/index.ts';
import type { PastScore } from '../../project/docs-index/index.ts';
import type { MilestoneProgress } from '../../project/gsd/index.ts';
import type { Evaluada } from '../../project/kit/index.ts';
import { byImportance, type CheckupFields, type Verdict, VERDICT_MARKS } from '../checkup.ts';
import { totalsOf } from '../document.ts';
import { findingsSection } from './findings.ts';
import { html, Markup, withCode } from './markup.ts';
import { milestonesPanel, skillsPanel } from './panels.ts';
import { scorePanel } from './score-chart.ts';
import { SCRIPT } from './script.ts';
import { STYLES } from './styles.ts';

export interface PageData {
  project: string;
  now: Date;
  pastScores: readonly PastScore[];
  /** Undefined when the audit did not run. */
  score: PastScore | undefined;
  milestones: readonly MilestoneProgress[];
  skills: readonly Evaluada[];
}

/** What each check is about, for a reader who has never run it. */
const SUBJECTS: Record<string, string> = {
  'check-refs': 'Instruction files',
  'fact-check': 'Fact-checked statements',
  'audit-knowledge': 'Docs index',
  'forge-doctor': 'Project state in .gsd/',
  'stale-lore': 'Unused skills',
};

/** One page that needs no network, and no script to be read. */
export function renderPage(result: Result<CheckupFields>, data: PageData): string {
  const { findings, fields } = result;
  const { project, now, pastScores, score, milestones, skills } = data;
  const verdicts = fields.verdicts.filter(({ status }) => status !== 'not-applicable').sort(byImportance);
  const state = Object.keys(VERDICT_MARKS).find((status) => verdicts.some((verdict) => verdict.status === status));
  const headline =
    state === undefined
      ? 'Nothing to check'
      : state === 'ok' && findings.length === 0
        ? 'Nothing found'
        : state === 'partial' && findings.length === 0
          ? 'Nothing found, but not all was checked'
          : totalsOf(findings);
  const { next } = fields;
  const panels = [
    (score !== undefined || pastScores.length > 0) && scorePanel(pastScores, score),
    milestones.length > 0 && milestonesPanel(milestones, findings),
    skills.length > 0 && skillsPanel(skills),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'">
<title>${project}: specture checkup</title>
<style>${new Markup(STYLES)}</style>
</head>
<body><main>
<header class="${state ?? 'info'}"><p class="muted">${project} · specture checkup · ${isoDay(now)}</p><h1>${headline}</h1></header>
${next !== null && html`<section id="next"><h2>Do this first</h2><p>${next.text}</p>${next.command !== undefined && html`<p><code class="command">${next.command}</code></p>`}</section>`}
<div class="row verdicts">${verdicts.map(verdictCard)}</div>
${verdicts.length > 0 && coverageSection(result)}
${panels.some(Boolean) && html`<div class="row panels">${panels}</div>`}
${findings.length > 0 && html`${findingsSection(result)}<script>${new Markup(SCRIPT)}</script>`}
</main></body>
</html>
`.source;
}

function verdictCard({ command, status, summary }: Verdict): Markup {
  return html`<section class="${status}"><h2><span role="img" aria-label="${status}">${VERDICT_MARKS[status].icon}</span> ${SUBJECTS[command] ?? command}</h2>
<p>${summary}</p><p class="muted"><code>${command}</code></p></section>`;
}

function coverageSection({ coverage: { checked, notChecked }, fields }: Result<CheckupFields>): Markup {
  const counts = Object.entries(checked).filter(([, count]) => count > 0);
  const read = fields.factChecked?.percent;
  return html`<section id="coverage"><h2>What was checked</h2>
<ul class="counts">${counts.map(([noun, count]) => html`<li>${noun} <strong>${count}</strong></li>`)}${read !== undefined && html`<li>text fact-checked <strong>${read}%</strong></li>`}</ul>
${notChecked.length > 0 && html`<ul class="rows gaps">${notChecked.map(({ what, why }) => html`<li class="partial"><span><strong class="state">◐ Not checked:</strong> ${what}. ${withCode(why.replace(/^Not checked: it/, 'It'))}</span></li>`)}</ul>`}</section>`;
}
