import { indexCheck } from '../../../src/checks/index/index.ts';
import { cases } from '../../support/cases.ts';
import { daysAgo, docs, entry, INDEX, indexOf } from '../../support/docs-index.ts';

const withEntry = (fields: Record<string, string | undefined>, files = {}) => ({
  [INDEX]: indexOf(entry('a', fields)),
  ...docs('a'),
  ...files,
});
const CODE = { 'src/a.ts': 'one\n' };

cases(indexCheck, {
  'a sound index needs no history': { files: withEntry({}), finds: [] },
  'an .mdx doc with no entry has its own code': {
    files: withEntry({}, { 'docs/b.MDX': '' }),
    finds: ['uncovered-mdx'],
  },
  'an entry needs a concept': { files: withEntry({ concept: undefined }), finds: ['missing-field docs/a.md concept'] },
  "the template's example is one only while its file is missing": {
    files: { [INDEX]: indexOf(entry('ejemplo-a'), entry('ejemplo-b')), ...docs('ejemplo-b') },
    history: [],
    finds: ['orphan ejemplo-a', 'template-entry ejemplo-a'],
  },
  'a concept is repeated however its accents are composed': {
    files: {
      [INDEX]: indexOf(entry('guía'), entry('guía'.normalize('NFD'), { file: 'docs/b.md', tags: '[b]' })),
      ...docs('guía', 'b'),
    },
    finds: ['repeated-concept'],
  },
  'related code with no history is a gap': {
    files: withEntry({ related_code: '[src/]' }, CODE),
    finds: ['history-not-measured'],
  },
  'history would not date an entry that has no date': {
    files: withEntry({ related_code: '[src/]', last_verified: undefined }, CODE),
    finds: ['unknown-age'],
  },
  'history would not explain an entry that names a folder': {
    files: withEntry({ file: 'docs' }),
    finds: ['orphan', 'uncovered'],
  },
  'a commit after the verification changes the code': {
    files: withEntry({ related_code: '[src/]', last_verified: daysAgo(170) }, CODE),
    history: [],
    finds: ['code-changed'],
  },
  'a superseded entry does not follow its code': {
    files: {
      [INDEX]: indexOf(entry('a', { related_code: '[gone/]', superseded_by: 'b' }), entry('b')),
      ...docs('a', 'b'),
    },
    finds: [],
  },
});
