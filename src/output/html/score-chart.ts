import type { PastScore } from '../../project/docs-index/index.ts';
import { html, type Markup } from './markup.ts';

const MOST_POINTS = 120;
/** The ends of the scale, and the limits of the audit's three bands. */
const GRID = [0, 60, 85, 100];

/** An old score is never the headline. */
export function scorePanel(past: readonly PastScore[], today: PastScore | undefined): Markup {
  const history = past.toSorted((a, b) => Date.parse(a.ts) - Date.parse(b.ts));
  const last = history.at(-1);
  const change = today && last && today.health_score - last.health_score;
  const since = last && `${last.ts.slice(0, 10)}, when it was ${last.health_score}`;
  const trend = change === 0 ? 'Unchanged' : `${(change ?? 0) > 0 ? 'Up' : 'Down'} ${Math.abs(change ?? 0)}`;
  const headline = today
    ? html`<p class="score"><strong>${today.health_score}</strong> of 100</p><p class="muted">${since ? `${trend} since ${since}.` : 'There is no earlier score.'}</p>`
    : html`<p class="score">No present score</p><p class="muted">The audit did not run. It last did on ${since}.</p>`;
  return html`<section id="health"><h2>Docs index health</h2>${headline}${last !== undefined && scoreChart([...history, ...(today ? [today] : [])])}</section>`;
}

/** Positions are percentages, so the chart fills any width while its text keeps its size. */
function scoreChart(history: readonly PastScore[]): Markup {
  const scores = history.toSorted((a, b) => Date.parse(a.ts) - Date.parse(b.ts)).slice(-MOST_POINTS);
  const [first, last] = [scores[0], scores.at(-1)];
  if (!first || !last) return html``;
  const span = Date.parse(last.ts) - Date.parse(first.ts);
  const y = (score: number): string => `${100 - Math.min(100, Math.max(0, score))}%`;
  const points = scores.map(({ ts, health_score }) => ({
    x: `${span === 0 ? 100 : (((Date.parse(ts) - Date.parse(first.ts)) / span) * 100).toFixed(2)}%`,
    y: y(health_score),
    label: `${ts.slice(0, 10)}: ${health_score}`,
  }));
  return html`<div class="chart"><svg role="img" aria-label="${points.map(({ label }) => label).join(', ')}">
${GRID.map((score) => html`<line class="grid" x2="100%" y1="${y(score)}" y2="${y(score)}"/><text x="-8" y="${y(score)}" dy="4" text-anchor="end">${score}</text>`)}
${points.slice(1).map((to, index) => html`<line class="trend" x1="${points[index]?.x}" y1="${points[index]?.y}" x2="${to.x}" y2="${to.y}"/>`)}
${points.map((point) => html`<circle cx="${point.x}" cy="${point.y}" r="3.5"><title>${point.label}</title></circle>`)}
${span > 0 && html`<text y="100%" dy="20">${first.ts.slice(0, 10)}</text>`}<text x="100%" y="100%" dy="20" text-anchor="end">${last.ts.slice(0, 10)}</text>
</svg></div>`;
}
