import type { Rules } from '../../core/index.ts';
import type { AuditCode } from './findings.ts';

const VERIFY = 'Read the doc, correct its entry, then run specture docs-index verify CONCEPT.';

export const AUDIT_RULES: Rules<AuditCode> = {
  orphan: { meaning: "An entry's file does not exist.", fix: 'Correct its path, or remove the entry.' },
  'duplicate-candidate': {
    meaning: 'Entries share their tags and the first eight words of read_when.',
    fix: 'Reword them, or point superseded_by at the one that stays.',
  },
  'very-stale': { meaning: 'An entry was last verified more than 365 days ago.', fix: VERIFY },
  stale: { meaning: 'An entry was last verified 181 to 365 days ago.', fix: VERIFY },
  uncovered: {
    meaning: 'A doc has no entry, so agents are never sent to it.',
    fix: 'Run /specture:learn, or list it under ignore in .specture/checks.yml.',
  },
  'unknown-age': { meaning: 'last_verified is missing, invalid, ambiguous or in the future.', fix: VERIFY },
  'uncovered-mdx': {
    meaning: 'An .mdx doc has no entry. The score counts only .md files.',
    fix: 'Run /specture:learn, or list it under ignore in .specture/checks.yml.',
  },
  'code-changed': { meaning: 'Files under related_code have changed since the entry was verified.', fix: VERIFY },
  'related-code-missing': { meaning: 'A related_code pattern matches no file.', fix: 'Correct or remove the pattern.' },
  'superseded-dangling': {
    meaning: 'superseded_by names no entry.',
    fix: 'Name an existing concept, or set it to null.',
  },
  'superseded-cycle': {
    meaning: 'Entries supersede each other, so none is read.',
    fix: 'Set superseded_by to null in the one that stays.',
  },
  'repeated-concept': { meaning: 'Several entries have the same concept.', fix: 'Rename all but one.' },
  'repeated-file': { meaning: 'Several entries name the same file.', fix: 'Merge them, unless that is meant.' },
  'template-entry': {
    meaning: "One of the template's examples is still in the index.",
    fix: 'Remove it, or fill it in.',
  },
  'missing-field': { meaning: 'An entry has no concept or no read_when.', fix: 'Add the field.' },
  'odd-type': {
    meaning: 'A field is not the text or list that it should be.',
    fix: 'Quote the text, or write the list in brackets.',
  },
  'read-when-cut': {
    meaning: 'YAML reads the end of an unquoted read_when, from its #, as a comment.',
    fix: 'Put the value in quotes.',
  },
  'unicode-form': {
    meaning: "A path's accents are composed differently from the file's name, which fails on Linux.",
    fix: 'Copy the name from the disk, or rename the file.',
  },
  'no-entries': { meaning: 'The index has no entries list.', fix: 'Run /specture:setup-docs-bridge.' },
  'unknown-schema': { meaning: 'schema_version is not 1.', fix: 'Check that the index has the documented format.' },
  'source-dir-conflict': {
    meaning: 'conventions.md and the index name different docs folders.',
    fix: 'Make them agree.',
  },
  'coverage-not-measured': {
    meaning: 'No docs folder is named, or it does not exist.',
    fix: 'Correct source_of_truth_dir.',
  },
  'history-not-measured': { meaning: 'There is no git history, or only part of it.', fix: 'Run in a full clone.' },
  'learn-idle': { meaning: 'learn has not run for more than 90 days.', fix: 'Run /specture:learn.' },
  'not-written': {
    meaning: 'The report or the history could not be written.',
    fix: 'Remove the cause that the message names.',
  },
};
