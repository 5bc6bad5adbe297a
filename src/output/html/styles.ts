export const STYLES = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1c2128; --muted: #59636e; --rule: #d8dde3;
  --accent: #2563c9; --ok: #1a7f37; --warning: #8a5c00; --error: #c5222e }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1319; --card: #181e26; --text: #e6ebf1; --muted: #9aa5b1; --rule: #303945;
    --accent: #6ea8ff; --ok: #4cc26a; --warning: #e0b03c; --error: #ff7b78 }
}
* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1080px; margin: auto; padding: 24px 16px; display: grid; gap: 14px }
h1 { font-size: 24px; margin: 0 }
h2 { font-size: 15px; margin: 0 0 10px }
p, ul { margin: 0; padding: 0; list-style: none }
code { font: 13px ui-monospace, monospace }
.muted { color: var(--muted) }
.ok { --tone: var(--ok) } .warning { --tone: var(--warning) } .error, .failed { --tone: var(--error) }
.info, .not-applicable { --tone: var(--muted) }
.row { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--column)), 1fr)) }
.verdicts { --column: 220px } .panels { --column: 300px }
section { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; padding: 14px 16px }
.verdicts section { border-top: 3px solid var(--tone) }
.verdicts h2 { margin-bottom: 4px }
.verdicts h2 span, .state { color: var(--tone) }
.score strong { font-size: 30px; line-height: 1 }
.chart { padding: 16px 6px 24px 32px }
svg { display: block; width: 100%; height: 130px; overflow: visible }
svg text { fill: var(--muted); font-size: 12px }
svg circle { fill: var(--accent) }
.grid { stroke: var(--rule) } .trend { stroke: var(--accent); stroke-width: 2 }
.rows { max-height: 320px; overflow-y: auto }
.rows li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 2px 12px; padding: 5px 0 }
.bar { flex: 0 0 100%; height: 6px; border-radius: 3px; background: var(--rule); overflow: hidden }
.bar span { display: block; height: 100%; background: var(--tone, var(--accent)) }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 14px; margin-bottom: 12px }
#search { flex: 1 1 160px; font: inherit; color: inherit; background: var(--page); border: 1px solid var(--rule); border-radius: 6px; padding: 4px 8px }
#findings li { display: flex; gap: 2px 12px; padding: 9px 0; border-top: 1px solid var(--rule) }
.badge { flex: none; width: 64px; color: var(--tone); font-weight: 600; font-size: 13px; line-height: 22px }
@media (max-width: 520px) { #findings li { flex-direction: column } }
`;
