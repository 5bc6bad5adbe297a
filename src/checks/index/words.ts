import type { Sentences } from '../../core/index.ts';
import type { Counts, SPECIFIED_CODES } from './counts.ts';
import type { AuditData } from './findings.ts';

/** All that the audit says, in one language. */
export interface AuditWords {
  noIndex: string;
  findings: Sentences<AuditData>;
  summary: {
    headline: (score: number) => string;
    counts: (counts: Counts) => string[];
    reportFile: string;
    historyFile: string;
    notWritten: string;
    adviceTitle: string;
    advice: Record<'healthy' | 'cleanup' | 'drift', string>;
    change: (change: string, day: string, previous: number) => string;
    orphansDespiteScore: (count: number) => string;
    undatedWeighNothing: (count: number) => string;
    saturated: (penalty: number) => string;
    unscored: (count: number) => string;
  };
  report: {
    opening: (counts: Counts) => string;
    sections: Record<(typeof SPECIFIED_CODES)[number], { title: string; action: string }>;
    none: string;
    notMeasured: string;
    ignoreAdvice: string;
    unscoredTitle: string;
    closing: string;
  };
}
