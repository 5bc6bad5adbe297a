import {
  attempt,
  FileFailure,
  groupBy,
  isRecord,
  markdownCode,
  parseJsonOrUndefined,
  type Workspace,
} from '../../core/index.ts';

interface Tool {
  name: string;
  config: RegExp;
  /** The tool may be set up in a section of `pyproject.toml` instead. */
  pyproject?: string;
  commands?: Partial<Record<Job, string>>;
}

const JOBS = ['Lint', 'Format', 'Type check', 'Test', 'Build'] as const;
type Job = (typeof JOBS)[number];

const TOOLS: readonly Tool[] = [
  { name: 'Node.js', config: /^package\.json$/ },
  { name: 'Python', config: /^(?:pyproject\.toml|setup\.py|requirements\.txt)$/ },
  {
    name: 'Rust',
    config: /^Cargo\.toml$/,
    commands: { Lint: 'cargo clippy', Format: 'cargo fmt', Test: 'cargo test', Build: 'cargo build' },
  },
  {
    name: 'Go',
    config: /^go\.mod$/,
    commands: { Lint: 'go vet ./...', Format: 'gofmt -w .', Test: 'go test ./...', Build: 'go build ./...' },
  },
  { name: 'Maven', config: /^pom\.xml$/, commands: { Test: 'mvn test', Build: 'mvn package' } },
  { name: 'Gradle', config: /^build\.gradle(?:\.kts)?$/, commands: { Test: 'gradle test', Build: 'gradle build' } },
  { name: 'Ruby', config: /^Gemfile$/ },
  { name: 'PHP', config: /^composer\.json$/ },
  { name: 'TypeScript', config: /^tsconfig\.json$/, commands: { 'Type check': 'npx tsc --noEmit' } },
  { name: 'ESLint', config: /^(?:\.eslintrc|eslint\.config\.)/, commands: { Lint: 'npx eslint .' } },
  {
    name: 'Biome',
    config: /^biome\.jsonc?$/,
    commands: { Lint: 'npx biome lint', Format: 'npx biome format --write' },
  },
  { name: 'Prettier', config: /^(?:\.prettierrc|prettier\.config\.)/, commands: { Format: 'npx prettier --write .' } },
  { name: 'Jest', config: /^jest\.config\./, commands: { Test: 'npx jest' } },
  { name: 'Vitest', config: /^vitest\.config\./, commands: { Test: 'npx vitest run' } },
  {
    name: 'Ruff',
    config: /^\.?ruff\.toml$/,
    pyproject: 'ruff',
    commands: { Lint: 'ruff check .', Format: 'ruff format .' },
  },
  { name: 'mypy', config: /^\.?mypy\.ini$/, pyproject: 'mypy', commands: { 'Type check': 'mypy .' } },
  { name: 'pytest', config: /^(?:pytest\.ini|conftest\.py)$/, pyproject: 'pytest', commands: { Test: 'pytest' } },
  { name: 'RuboCop', config: /^\.rubocop\.yml$/, commands: { Lint: 'bundle exec rubocop' } },
  { name: 'EditorConfig', config: /^\.editorconfig$/ },
];

const SCRIPT_NAMES: Record<Job, string[]> = {
  Lint: ['lint'],
  Format: ['format', 'fmt'],
  'Type check': ['typecheck', 'type-check'],
  Test: ['test'],
  Build: ['build'],
};
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

const FOLDERS = {
  src: 'Source code',
  lib: 'Library code',
  app: 'Application code',
  components: 'Interface components',
  utils: 'Shared helpers',
  services: 'Services',
  test: 'Tests',
  tests: 'Tests',
  __tests__: 'Tests',
};
const NAMINGS = {
  'kebab-case': /^[a-z\d]+-[a-z\d-]+$/,
  snake_case: /^[a-z\d]+_[a-z\d_]+$/,
  camelCase: /^[a-z][a-z\d]*[A-Z]\w*$/,
  PascalCase: /^[A-Z][a-z\d]\w*$/,
};

const NOT_DETECTED = '(none detected)';
const FOR_THE_RESEARCHER = '(pending: filled in during research)';
/** Forge's researcher looks for these parts by name. */
const CODE_RULES = {
  'Single Responsibility': 'Give each file and each function one job.',
  'Reuse Before Create': 'Look in the Asset Map before writing a new helper.',
  'Naming Conventions': FOR_THE_RESEARCHER,
  'Import Organization': FOR_THE_RESEARCHER,
  'Error Handling': 'Handle errors as the code around the change does, and discard none in silence.',
};

/** The file under Forge's headings, holding only what the project's own files show. */
export function codingStandards(workspace: Workspace): string {
  const names = workspace.list('').map((entry) => entry.name);
  const pyproject = workspace.readOrEmpty('pyproject.toml');
  const found = TOOLS.flatMap((tool) => {
    const inPyproject = tool.pyproject && pyproject.includes(`[tool.${tool.pyproject}`) ? 'pyproject.toml' : undefined;
    const file = names.find((name) => tool.config.test(name)) ?? inPyproject;
    return file ? [{ ...tool, file }] : [];
  });
  const scripts = packageScripts(workspace, names);
  const commands = JOBS.flatMap((job) => {
    const ofTools = found.flatMap((tool) => tool.commands?.[job] ?? []);
    // A script of the project's own stands for the Node tools that it wraps.
    const all = scripts[job] ? [scripts[job], ...ofTools.filter((command) => !command.startsWith('npx '))] : ofTools;
    return all.length > 0 ? [`- **${job}:** ${all.map(markdownCode).join(', ')}`] : [];
  });
  const tools = found.map(({ name, file, commands: own = {} }) => [
    name,
    cell(file),
    Object.values(own).map(cell).join(', ') || '—',
  ]);
  const folders = Object.entries(FOLDERS)
    .filter(([folder]) => workspace.kind(folder) === 'folder')
    .map(([folder, purpose]) => [cell(`${folder}/`), purpose, namingIn(workspace, folder)]);
  const sections = {
    'Detected Config': table(['Tool', 'Config File', 'Command'], tools),
    'Directory Conventions': table(['Directory', 'Purpose', 'Naming'], folders),
    'Code Rules': Object.entries(CODE_RULES)
      .map(([part, rule]) => `### ${part}\n\n${rule}`)
      .join('\n\n'),
    'Lint & Format Commands': commands.join('\n') || NOT_DETECTED,
    'Asset Map': FOR_THE_RESEARCHER,
    'Pattern Catalog': FOR_THE_RESEARCHER,
  };
  return `# Coding Standards\n${Object.entries(sections)
    .map(([heading, body]) => `\n## ${heading}\n\n${body}\n`)
    .join('')}`;
}

function packageScripts(workspace: Workspace, names: readonly string[]): Partial<Record<Job, string>> {
  const manifest = parseJsonOrUndefined(workspace.readOrEmpty('package.json'));
  const scripts = isRecord(manifest) && isRecord(manifest.scripts) ? manifest.scripts : {};
  const runner = Object.entries(LOCKFILES).find(([lockfile]) => names.includes(lockfile))?.[1] ?? 'npm';
  return Object.fromEntries(
    JOBS.flatMap((job) =>
      SCRIPT_NAMES[job].filter((name) => name in scripts).map((name) => [job, `${runner} run ${name}`]),
    ),
  );
}

/** The commonest style among the names that show one. */
function namingIn(workspace: Workspace, folder: string): string {
  const entries = attempt(() => workspace.list(folder));
  const styles = (entries instanceof FileFailure ? [] : entries).flatMap(({ name }) => {
    const [stem = ''] = name.split('.');
    return Object.entries(NAMINGS).find(([, pattern]) => pattern.test(stem))?.[0] ?? [];
  });
  return [...groupBy(styles, (style) => style).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? '—';
}

function cell(text: string): string {
  return markdownCode(text).replaceAll('|', '\\|');
}

function table(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return NOT_DETECTED;
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
