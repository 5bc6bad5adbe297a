import { posix } from 'node:path';
import { compareFindings, printable, type Result, type Severity } from '../core/index.ts';
import { gapsOf, totalsOf, unfixed } from './document.ts';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

/** Workflow annotations, worst first, since GitHub shows only the first few. */
export function renderGithub(result: Result, prefix: string): string {
  const annotations = unfixed(result.findings)
    .sort(compareFindings)
    .map(({ severity, file, line, code, message }) => {
      const place = `file=${property(posix.join(prefix, file))}${line === undefined ? '' : `,line=${line}`}`;
      return `::${COMMANDS[severity]} ${place},title=${property(code)}::${data(message)}`;
    });
  const gaps = gapsOf(result).map(({ what, why }) => `::notice title=not checked::${data(`${what}: ${why}`)}`);
  return [...annotations, ...gaps, `specture ${result.command}: ${totalsOf(result.findings)}`].join('\n');
}

function data(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function property(text: string): string {
  return data(text).replace(/[:,]/g, encodeURIComponent);
}
