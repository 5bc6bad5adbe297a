import { posix } from 'node:path';
import { byIdentity, digest, type ReportedFinding, type Result, type Severity } from '../core/index.ts';
import { unfixed } from './document.ts';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };

/** SARIF 2.1.0. `prefix` is the project's folder within its repository. */
export function renderSarif({ findings, rules, coverage }: Result, prefix: string, version: string): string {
  const open = unfixed(findings);
  const codes = [...new Set(open.map(({ code }) => code))].sort();
  const driver = {
    name: 'specture',
    semanticVersion: version,
    rules: codes.map((id) => {
      const { meaning = id, remedy = '' } = rules.find(({ code }) => code === id) ?? {};
      return {
        id,
        shortDescription: message(meaning),
        fullDescription: message(meaning),
        help: message(`${meaning} ${remedy}`),
      };
    }),
  };
  const results = [...byIdentity(open)].map(([identity, finding]) => ({
    ruleId: finding.code,
    ruleIndex: codes.indexOf(finding.code),
    level: LEVELS[finding.severity],
    message: message(finding.message),
    locations: [{ physicalLocation: locationOf(finding, prefix) }],
    partialFingerprints: { 'specture/v1': digest(identity) },
  }));
  const notes = coverage.notChecked.map(({ what, why }) => ({ level: 'warning', message: message(`${what}: ${why}`) }));
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications: notes }];
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return JSON.stringify({ $schema, version: '2.1.0', runs: [{ tool: { driver }, invocations, results }] }, null, 2);
}

/** Even in plain text, SARIF reads `{0}` as a placeholder and `[a](b)` as a link. */
function message(text: string): { text: string } {
  const literal = text.replace(/[{}]/g, '$&$&');
  return { text: literal.includes('](') ? literal.replace(/[\\[\]]/g, '\\$&') : literal };
}

function locationOf({ file, line = 1 }: ReportedFinding, prefix: string): object {
  const encoded = posix
    .join(prefix, file)
    .split('/')
    .map((name) => encodeURIComponent(Buffer.from(name).toString()));
  const artifactLocation = { uri: encoded.join('/'), uriBaseId: '%SRCROOT%' };
  return { artifactLocation, region: { startLine: line } };
}
