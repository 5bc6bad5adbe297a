import { type Check, phrase, plural } from '../../../core/index.ts';
import { ENOUGH } from '../../../project/transcripts/index.ts';
import { readUsage, type Usage, type UsageFields, type UsageOptions } from './model.ts';
import { reportLines } from './report.ts';
import { unknownFormat, unreadable, unused } from './rules.ts';

/** What is installed, what the transcripts show was run, and what each costs. It writes nothing. */
export const skillUsage: Check<Usage, UsageOptions, UsageFields> = {
  name: 'skill-usage',
  languages: ['en'],
  read: readUsage,
  rules: [unknownFormat, unused, unreadable],
  coverage({ rows, window, daysNeeded }) {
    const enabled = rows.filter(({ item }) => item.enabled);
    const unjudged = enabled.filter(({ item }) => item.verdict === 'too-little-evidence').length;
    const why = `Nothing is called unused until readable transcripts cover ${ENOUGH.sessions} sessions and ${plural(daysNeeded, 'day')} with it installed. Run this again later.`;
    return {
      checked: { installedItems: enabled.length - unjudged, sessions: window.sessions },
      notChecked: unjudged > 0 ? [{ what: phrase(plural(unjudged, 'installed item')), why: phrase(why) }] : [],
    };
  },
  present: ({ model, findings }) => ({
    lines: reportLines(model, findings),
    fields: { window: model.window, items: model.rows.map(({ item }) => item) },
  }),
};
