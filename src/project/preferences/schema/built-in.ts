import { lazy } from '../../../core/index.ts';
import { ANY, type Key, type Schema, SCHEMA_FILE, typeOf } from './key.ts';

const key = (value: unknown, description?: string, more?: Partial<Key>): Key => ({
  types: [typeOf(value)],
  default: value,
  description,
  ...more,
});

const choice = (value: string, choices: string, description?: string): Key =>
  key(value, description, { choices: choices.split(' ') });

const section = (description: string | undefined, keys: Record<string, Key>): Key => ({
  types: ['object'],
  description,
  children: new Map(Object.entries(keys)),
});

const NO_EFFECT = 'It has no effect in the latest Forge.';
const POSITIVE = { minimum: 1 };
const OPTIONAL_TEXT = { types: ['string', 'null'] };
const MODELS = { types: ['string', 'array'] };
const THRESHOLD = { minimum: 0, maximum: 100 };
const effort = (value: string): Key => choice(value, 'low medium high xhigh max');

/** Forge's keys, for a machine on which its schema is not installed. */
export const builtInSchema = lazy(
  (): Schema => ({
    artifactPhases: [
      'research-milestone',
      'research-slice',
      'discuss-milestone',
      'discuss-slice',
      'plan-milestone',
      'complete-slice',
      'complete-milestone',
      'plan-check',
    ],
    root: section(undefined, { $schema: key(SCHEMA_FILE), ...workflow(), ...runs(), ...models(), ...checks() }),
  }),
);

const workflow = (): Record<string, Key> => ({
  skip_discuss: key(false, 'Skip the discussion phase.'),
  skip_research: key(false, "Skip a milestone's research phase."),
  skip_slice_research: key(false, "Skip each slice's research phase."),
  reassess_after_slice: key(false, 'Look at the roadmap again after each slice.'),
  auto_commit: key(true, 'Whether the agents commit their work. When off, they make no commit at all.'),
  merge_strategy: choice(
    'squash',
    'squash merge rebase',
    'How finished work is to join the main branch. The latest Forge only records this; older releases merge.',
  ),
  auto_push: key(
    false,
    'Whether merged work is to be pushed. The latest Forge only records this; older releases push.',
  ),
  main_branch: key('master', 'The branch that finished work joins.'),
  milestone_cleanup: choice('keep', 'keep archive delete', "What becomes of a finished milestone's files."),
  task_cleanup: choice('keep', 'keep archive delete', "What becomes of a finished task's files."),
  compact_after: key('unlimited', 'Units of work before a checkpoint, which resets the counters. The run goes on.', {
    types: ['integer', 'string'],
  }),
  notifications: choice('on', 'on off', 'Whether Forge sends notifications.'),
  repo_path: key('', 'Your clone of Forge, from which it is updated.'),
  node_path: key('', 'The Node.js program to use.'),
  effort: section('Reasoning effort for each kind of work.', {
    'plan-milestone': effort('medium'),
    'plan-slice': effort('medium'),
    'discuss-milestone': effort('medium'),
    'discuss-slice': effort('medium'),
    'research-milestone': effort('medium'),
    'research-slice': effort('medium'),
    'execute-task': effort('low'),
    'complete-slice': effort('low'),
    'complete-milestone': effort('low'),
    'memory-extract': effort('low'),
  }),
  thinking: section('Extended thinking, by the model that a phase runs on.', {
    opus_phases: choice('adaptive', 'adaptive disabled'),
    sonnet_phases: choice('disabled', 'adaptive disabled'),
  }),
  ids: section('How new milestones are named.', { format: choice('timestamp', 'timestamp sequential') }),
});

const runs = (): Record<string, Key> => ({
  forge_isolation: section("How a run's changes are kept apart from other work.", {
    mode: choice('shared', 'shared branch worktree', 'Work in place, on a branch or in a git worktree.'),
    branch_pattern: key('forge/{M###}', "The branch's name. {M###} stands for the milestone."),
    auto_pull_main: key(true, "Fetch first, and branch from the remote's default branch."),
    pr_on_complete: key(false, 'Open a pull request at the end.'),
    worktree_root: key('.forge-worktrees', 'The folder that holds the worktrees.'),
    worktree_cleanup_on_complete: key(false, 'Remove the worktree at the end.'),
    worktree_install_deps: key(true, 'Install dependencies in a new worktree.'),
    file_locks: key(true, 'Lock files against other runs.'),
    repos: section('The repositories that isolation covers.', {
      auto_detect: key(true, 'Find them by looking through the project.'),
      include: key([], 'Patterns to cover.'),
      exclude: key(
        ['node_modules/**', 'vendor/**', '.forge-worktrees/**', '.gsd/**', 'dist/**', 'build/**', '.next/**'],
        'Patterns to leave out.',
      ),
    }),
  }),
  multi_run: section('Several runs in one project.', {
    stale_cleanup_ms: key(1_800_000, 'Silence after which a run is cleared away.'),
    stale_warning_ms: key(180_000, 'Silence after which a run gets a warning.'),
    stale_red_ms: key(300_000, 'Silence after which a run is shown in red.'),
    refused_when_active_count: key(2, NO_EFFECT),
    dashboard_refresh_on: key(['boot', 'exit', 'phase_change'], 'The events that refresh the dashboard.'),
    legacy_alias: key(true),
  }),
  parallelism: section('Work that runs at the same time.', {
    max_concurrent: key(3, 'The most tasks at once.'),
    cross_run_overlap: choice('defer', 'defer block', 'What to do when two runs want the same files.'),
    claim_gate: choice('advisory', 'advisory enforcing', "Whether another run's claim warns or stops."),
    orphan_run_ms: key(1_800_000, 'Silence after which a run counts as abandoned.', POSITIVE),
    block_wait_ms: key(300_000, 'How long a blocked run waits.', POSITIVE),
    block_poll_ms: key(15_000, 'How often a blocked run looks again.', POSITIVE),
    defer_cap: key(3, 'How many times work may be put off.', POSITIVE),
  }),
  resources: section("Limits on the use of the machine's resources.", {
    enforcement: choice('clamp', 'off clamp full'),
    shadow_wait: key(true, 'The value false is reserved.'),
    wait_cap_ms: key(30_000, 'The longest wait for resources.', POSITIVE),
  }),
  retry: section('Trying again after a passing failure.', {
    max_transient_retries: key(3, 'The most retries.'),
    base_backoff_ms: key(2000, 'The first pause.'),
    max_backoff_ms: key(60_000, 'The longest pause.'),
  }),
});

const models = (): Record<string, Key> => ({
  tier_models: section('The model, or list of models, for each tier of work.', {
    light: key('claude-haiku-4-5-20251001', undefined, MODELS),
    standard: key('claude-sonnet-5', undefined, MODELS),
    heavy: key('claude-opus-5', undefined, MODELS),
    max: key('claude-fable-5', undefined, MODELS),
  }),
  workers: section('Which program does the work.', {
    'execute-task': choice('claude', 'claude codex'),
    'plan-slice': choice('claude', 'claude codex'),
    timeout: key(1800, "An outside worker's time limit, in seconds."),
    codex_model: key(null, 'The model that Codex uses.', OPTIONAL_TEXT),
    sidecar_on_failure: choice(
      'retry-then-fallback',
      'retry-then-fallback fallback pause-ask',
      'What to do when an outside worker fails.',
    ),
    require_worktree: key('auto', 'Whether an outside worker needs a worktree.', {
      types: ['string', 'boolean'],
      choices: ['auto', 'true', 'false', true, false],
    }),
  }),
  sidecars: section('Outside workers.', {
    env_policy: choice('minimal', 'minimal inherit', 'How much of your environment they are given.'),
  }),
  routing: key(
    {},
    'Models by domain, phase and tier, as in {"backend": {"executor": {"heavy": ["claude-opus-5"]}}}. ' +
      "A project's domain replaces the global one whole.",
    { others: ANY },
  ),
});

const checks = (): Record<string, Key> => ({
  verification: section('The commands that verify work.', {
    preference_commands: key([], 'The commands to run.'),
    command_timeout_ms: key(120_000, "Each command's time limit."),
  }),
  evidence: section('How strictly claims of finished work need evidence.', {
    mode: choice('lenient', 'lenient strict disabled', 'The value "strict" is reserved.'),
  }),
  file_audit: section('The audit of the files that work changed.', {
    ignore_list: key(
      [
        'package-lock.json',
        'yarn.lock',
        'pnpm-lock.yaml',
        'dist/**',
        'build/**',
        '.next/**',
        '.gsd/**',
        'node_modules/**',
      ],
      'Patterns to leave out.',
    ),
  }),
  memory: section('When lessons are drawn from finished work.', {
    extraction: choice('adaptive', 'adaptive always disabled'),
  }),
  checker_memory: section('Whether the checkers remember what they found.', {
    mode: choice('enabled', 'enabled disabled'),
  }),
  verify: section('Whether verification runs, and for how long.', {
    mode: choice('auto', 'auto ask off'),
    timeout_ms: key(120_000),
  }),
  plan_check: section('The check of a plan before it is carried out.', {
    mode: choice('disabled', 'advisory blocking disabled'),
  }),
  review: section('Code review.', {
    mode: choice('enabled', 'enabled disabled'),
    engine: choice('agents', 'agents workflow'),
    style: choice('dialectic', 'dialectic flags', 'A debate between two reviewers, or a list of concerns.'),
    trigger: choice('adaptive', 'adaptive always', 'Review by the size of the change, or always.'),
    adaptive_flags_lines: key(
      40,
      'The size, in lines, up to which a change is labelled small. It is only a label.',
      POSITIVE,
    ),
    adaptive_dialectic_lines: key(400, 'The size of change, in lines, for a debate.', POSITIVE),
    rounds: key(1, 'Rounds of debate.', { choices: [0, 1, 2, 3] }),
    ask_in_auto: choice('defer', 'defer pause gate', 'What an unattended run does with an open question.'),
    fix_conceded: key(true, 'Fix what the advocate concedes.'),
    challenger: choice('claude', 'claude codex gemini auto', 'Who attacks the change.'),
    advocate: choice('claude', 'claude auto', 'Who defends it.'),
    challenger_model: key(null, "The challenger's model.", OPTIONAL_TEXT),
    advocate_model: key('claude-fable-5', "The advocate's model."),
    gate_timeout_ms: key(1_800_000, 'How long a gate waits for your answer.'),
  }),
  plan_gate: section('Your approval of a plan.', {
    interactive: choice('always', 'always auto off', 'When an attended run asks for it.'),
    ask_in_auto: choice('defer', 'defer off', NO_EFFECT),
  }),
  token_budget: section('The most tokens that each document may take in a prompt.', {
    auto_memory: key(2000, undefined, { minimum: 1, maximum: 16_000 }),
    ledger_snapshot: key(1500, undefined, { minimum: 2, maximum: 16_000 }),
    coding_standards: key(3000, undefined, { minimum: 1, maximum: 16_000 }),
  }),
  verifier: section('The check for weak tests.', {
    test_quality: choice('advisory', 'advisory blocking disabled', 'The value "blocking" is reserved.'),
  }),
  symbol_check: section('The check that the symbols in a plan exist.', {
    mode: choice('advisory', 'advisory disabled'),
  }),
  context_monitor: section('Watching how much of the context window is left.', {
    enabled: key(true),
    alerts_enabled: key(true),
    debounce_tool_uses: key(5, 'Tool calls between two alerts.', { minimum: 0 }),
    checkpoint_threshold: key(0.4, 'The share left at which a checkpoint is due.', THRESHOLD),
    warning_threshold: key(0.35, 'The share left at which to warn.', THRESHOLD),
    critical_threshold: key(0.25, 'The share left that is critical.', THRESHOLD),
  }),
  repair: section('How many repairs a failed task gets.', { budget: key(2) }),
  scope_reduction: section('Whether requirements that were dropped are brought back.', {
    reinject: choice('auto', 'auto off'),
  }),
  accounts: section('Handing a run over to another account.', {
    handoff_in_auto: choice('on', 'on off', 'Whether an unattended run does so.'),
    handoff_threshold: key(90, 'The percentage of the usage limit at which to do so.'),
  }),
  app: section("Forge's app.", {
    default_workspace: key('', 'The workspace that it opens.'),
    session_root_dir: key('', 'The folder in which its sessions start.'),
  }),
});
