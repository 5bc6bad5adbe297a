import { plural } from '../../core/index.ts';
import { listOf, type Messages } from './table.ts';

const PHASE_PROBLEMS = {
  'no-checkpoint': 'não há continue.md no slice ativo',
  'no-task': 'não há task ativa',
  'plan-exists': 'o slice já tem plano',
  'tasks-pending': 'o slice tem tasks pendentes',
  'roadmap-exists': 'o ROADMAP já existe',
  'no-milestone': 'não há milestone ativa',
};
const CHECKPOINT_PROBLEMS = {
  finished: 'o trabalho já terminou',
  'no-remaining-work': 'não tem Remaining Work',
  'not-active': 'tem Remaining Work, mas o slice não é o ativo',
  'active-unknown': 'tem Remaining Work, e o STATE não diz qual slice está ativo',
};
const HINDRANCES = {
  database: 'o gsd.db é o dono deste arquivo',
  generated: 'arquivo gerado, não é editado',
  linked: 'um link leva para fora de .gsd/',
  'no-installer': 'o repo_path global não leva a um install.sh',
  'installer-not-asked':
    'o instalador sobrescreve agentes editados e não pode ser desfeito, por isso só roda com --fix --run-installer',
};

export const pt: Messages = {
  header: {
    diagnose: 'forge-doctor — diagnóstico',
    fix: 'forge-doctor --fix — correção',
    preview: 'forge-doctor --fix --dry-run — preview',
  },
  notInitialised: 'Projeto não inicializado. Execute /forge-init.',
  refusedWhileLive: (marker) =>
    `${marker}: há uma execução em andamento, por isso nada foi alterado. Aguarde o fim dela. Após uma queda, um marcador vale por no máximo 30 minutos.`,
  dialect: {
    'gsd-2': 'Projeto do gsd-2: somente diagnóstico, pois um banco de dados pode ser o dono destes arquivos.',
    other: 'Esta pasta .gsd/ não é do Forge nem do gsd-2. Nada foi verificado nem alterado.',
  },
  passed: {
    'pre-flight': 'Arquivos base presentes; nenhuma execução em andamento.',

    C1: 'STATE não aponta para trabalho encerrado.',
    C1a: 'Milestone ativa coerente.',
    C1b: 'Slice ativo coerente.',
    C1c: 'Task ativa coerente.',
    C1d: 'Fase coerente.',
    C2a: 'Checkboxes das tasks em sincronia.',
    C2b: 'Checkboxes dos slices em sincronia.',
    structure: 'Roadmaps, planos e dependências coerentes.',
    C3a: 'Nenhuma task presa em RUNNING.',
    C3b: 'Planos pendentes com todas as seções.',
    C4: 'Nenhum continue.md órfão.',
    C5: 'Nenhum Model ID a corrigir.',
    C5a: 'Nenhuma prefs markdown legada remanescente.',
    C5b: 'Nenhuma flag de erro de parse pendente.',
    C5c: 'Nenhum valor de prefs inválido.',
    'C5d:global': 'Catálogo global atualizado.',
    'C5d:local': 'Catálogo local atualizado.',
    C6: 'Agentes do Forge instalados.',
    'C7:decisions': 'DECISIONS.md em ordem.',
    'C7:memory': 'AUTO-MEMORY.md em ordem.',
    'C7:standards': 'CODING-STANDARDS.md presente.',
    'C7:boundaries': 'Nenhum ROADMAP aberto sem Boundary Map.',
    'C7:events': 'Nenhuma linha inválida em events.jsonl.',
    C8: 'Prefs pessoais ignoradas pelo git.',
  },
  findings: {
    'file-missing': ({ file }) => `${file} não existe`,
    'file-unreadable': ({ failure }) => failure.describe('pt'),
    'run-live': () => 'Execução em andamento: --fix é recusado até ela terminar',
    'stale-run-marker': ({ replayed }) =>
      replayed
        ? 'Uma execução parou nesta transação. Não apague: o Forge a retoma'
        : 'Marcador de uma execução que parou sem encerrar',
    'state-missing': () => 'STATE.md não existe: sem ele, todas as milestones são verificadas',
    'state-unreadable': ({ field = 'o trabalho ativo', contradicts }) =>
      contradicts
        ? `STATE dá dois valores diferentes para ${field}`
        : `STATE não informa ${field} em formato conhecido`,
    'state-milestone-missing': ({ milestone }) => `STATE aponta para a milestone ${milestone}, que não existe`,
    'state-slice-missing': ({ slice }) => `STATE aponta para o slice ${slice}, que não existe`,
    'state-task-missing': ({ task }) => `STATE aponta para a task ${task}, que não tem plano no slice ativo`,
    'state-phase': ({ phase, because }) => `Fase ${phase}, mas ${PHASE_PROBLEMS[because]}`,
    'state-behind': ({ id, because, next }) =>
      ({
        archived: `STATE aponta para ${id}, que já foi arquivada`,
        closed: `STATE aponta para ${id}, que já encerrou`,
        done: `STATE aponta para ${id}, que já foi concluída${next ? `; a próxima é ${next}` : ''}`,
        omitted: `STATE não lista ${id}, que existe`,
      })[because],
    'next-action-stale': ({ action }) => `Next Action não corresponde à posição, e o Forge se guia por ela: ${action}`,
    'work-unfinished': ({ id, unread }) =>
      unread
        ? `O resultado registrado para ${id} não foi entendido`
        : `${id} consta como trabalho parcial, bloqueado ou com falha`,
    'task-open-has-summary': ({ task, done }) =>
      done
        ? `${task} está [ ], mas foi concluída e tem SUMMARY`
        : `${task} está [ ], mas tem um SUMMARY que não indica aprovação`,
    'task-done-no-summary': ({ task }) => `${task} tem status DONE, mas não está [x] nem tem SUMMARY`,
    'task-ticked-no-summary': ({ task }) => `${task} está [x], mas não tem SUMMARY`,
    'task-ticked-unverified': ({ task }) => `${task} está [x], mas o SUMMARY não indica aprovação`,
    'placeholder-summary': ({ id }) => `O SUMMARY de ${id} é só um stub`,
    'slice-open-has-summary': ({ slice, tasksDone }) =>
      `${slice} está [ ], mas tem SUMMARY${tasksDone ? '' : '; nem toda task consta como concluída'}`,
    'slice-open-tasks-done': ({ slice }) => `${slice} está [ ], mas todas as tasks foram concluídas`,
    'slice-awaits-closing': ({ slice }) => `${slice} não tem tasks pendentes: aguardando complete-slice`,
    'slice-ticked-no-summary': ({ slice }) => `${slice} está [x], mas não tem SUMMARY`,
    'closed-slice-open-tasks': ({ slice, tasks }) =>
      `${slice} consta como concluído, mas tem tasks em aberto: ${listOf(tasks)}`,
    'stuck-running': ({ task, active }) => `${task} presa em status: RUNNING${active ? '' : ', fora do slice ativo'}`,
    'plan-sections-missing': ({ task, sections }) => `Faltam seções no plano de ${task}: ${listOf(sections)}`,
    'orphan-continue': ({ slice, because }) => `continue.md órfão em ${slice}: ${CHECKPOINT_PROBLEMS[because]}`,
    'continue-not-resumed': ({ slice, phase }) => `${slice} tem continue.md com Remaining Work, mas a fase é ${phase}`,
    'model-alias': ({ phase, written }) => `Alias no lugar do Model ID de ${phase}: ${written}`,
    'model-invalid': ({ phase, written }) => `Model ID inválido em ${phase}: ${written || '(vazio)'}`,
    'model-row-uneven': ({ phase }) =>
      `A linha de ${phase} tem mais ou menos células que o cabeçalho, por isso seu Model ID é incerto`,
    'model-suspect': ({ written }) => `Model ID com possível erro de digitação: ${written}`,
    'model-unlisted': ({ written }) => `Model ID fora da lista conhecida, mantido: ${written}`,
    'prefs-legacy': ({ file, rejected, isSoleSource }) =>
      `Prefs legada honrada: ${file}${rejected ? ' (o Forge instalado a rejeita)' : ''}${isSoleSource ? ' (o Forge instalado só lê markdown: atualize-o antes)' : ''}`,
    'prefs-catalog-unread': ({ file }) => `Mantenha ${file}: o Forge instalado só lê markdown, e não o catálogo JSONC`,
    'prefs-shadowed': ({ file }) => `Prefs legada shadowed (inerte, seguro deletar): ${file}`,
    'prefs-shadowed-values': ({ file, keys }) =>
      `Prefs legada shadowed (inerte, não apague): ${file} — ${keys.length > 0 ? `tem valores que o JSONC não tem: ${listOf(keys)}` : 'não pôde ser comparada com o JSONC'}`,
    'prefs-error-flag': ({ place, message }) => `Prefs com erro de parse: ${place} — ${message}`,
    'prefs-parse-error': ({ place, failure }) => `Prefs com erro de parse: ${place} — ${failure.reason('pt')}`,
    'prefs-invalid-value': ({ key, message }) => `Valor inválido: ${key} — ${message}`,
    'prefs-catalog-stale': ({ sections }) =>
      `Catálogo desatualizado (${sections.length} seções novas): ${listOf(sections)}`,
    'agents-missing': ({ agents }) => `Agentes do Forge ausentes: ${listOf(agents)}`,
    'decisions-header-missing': () => 'DECISIONS.md sem o cabeçalho da tabela',
    'decisions-other-header': () => 'A tabela de DECISIONS.md tem outras colunas que as do Forge',
    'memory-header-missing': () => 'AUTO-MEMORY.md não começa com o cabeçalho',
    'boundary-map-missing': () => 'ROADMAP sem Boundary Map',
    'bad-json-line': ({ count, braced }) =>
      braced
        ? 'Evento que não é JSON válido'
        : plural(count, 'linha do log não é um evento', 'linhas do log não são eventos'),
    'gitignore-missing': ({ path }) => `${path} não é ignorado pelo git`,
    'personal-file-exposed': ({ path }) =>
      `Uma regra no .gitignore não basta para ${path}: ele está versionado, ou outra regra a anula`,
    'roadmap-missing': ({ milestone }) => `${milestone} tem trabalho, mas não tem ROADMAP`,
    'roadmap-unreadable': () => 'Não foi possível ler os slices do ROADMAP: use "- [ ] **S01: Título**"',
    'slice-not-in-roadmap': ({ slice }) => `${slice} tem pasta, mas não está no ROADMAP`,
    'slice-plan-missing': ({ slice }) => `${slice} tem tasks, mas não tem plano`,
    'slice-plan-unreadable': () => 'Não foi possível ler as tasks do plano: use "- [ ] **T01: Título**"',
    'task-not-in-plan': ({ task }) => `${task} tem arquivos, mas não está no plano do slice`,
    'task-plan-missing': ({ task }) => `${task} é a próxima task, mas não tem plano`,
    'marks-unread': ({ ids }) =>
      `Sem verificação, pois a marca não está em formato conhecido nem em coluna de status: ${listOf(ids)}`,
    'duplicate-id': ({ id }) => `O ID ${id} está repetido`,
    'dependency-missing': ({ slice, needs }) => `${slice} depende de ${needs}, que não está no ROADMAP`,
    'dependency-cycle': ({ slices }) => `Dependência circular: ${listOf(slices, ' → ')} → ${slices[0]}`,
  },
  remedies: {
    set: (values) => values,
    tick: () => 'marcar [x]',
    untick: () => 'voltar a [ ]',
    stub: () => 'criar stub do SUMMARY',
    'tick-and-stub': () => 'marcar [x] e criar stub do SUMMARY',
    'remove-status': () => 'remover a linha de status',
    add: (text) => `acrescentar ${text}`,
    create: () => 'criar',
    delete: () => 'apagar',
    cleared: () => 'resolvido por outra correção',
    move: (file) => `mover para ${file}`,
    install: (installer) => `rodar ${installer} --update`,
  },
  hindrance(hindrance) {
    if (hindrance.because === 'file') return hindrance.failure.describe('pt');
    return hindrance.because === 'installer-failed'
      ? `o instalador não os instalou: ${hindrance.detail}`
      : HINDRANCES[hindrance.because];
  },
  errorFlag: {
    removed: 'Flag de erro de parse removida (config já corrigida)',
    kept: 'Flag de erro de parse mantida (config ainda inválida)',
  },
  advice: {
    migration: (command) => `Migração: ${command}`,
    migrate: 'Rode /forge-update para migrar para JSONC.',
    rescaffold: 'Rode /forge-update para re-scaffold (preserva blocos ativos).',
    correct: 'Corrija e rode /forge-doctor de novo.',
  },
  suggested: (command) => `Sugestão: ${command}`,
  deletions: {
    title: (count) => `Seria apagado (${count}):`,
    lines: (count, file) => `${plural(count, 'linha')} de ${file}`,
  },
  footer: {
    toFix: (flags) => `Para corrigir: /forge-doctor ${flags}`,
    counts: (fixed, passed, skipped) => `Corrigidos: ${fixed} OK: ${passed} Skipped: ${skipped}`,
    ready: 'Projeto pronto para /forge-auto',
    holdup: {
      blocked: (file) => `O trabalho está bloqueado, à espera de uma pessoa: ${file}`,
      'hollow-plan': (file) => `Preencha o próximo plano, cujos passos ainda estão em branco: ${file}`,
    },
    nothingChanged: (flags) => `Nenhum arquivo alterado. Execute /forge-doctor ${flags} para aplicar.`,
    toUndo: 'Para desfazer: /forge-doctor --undo',
    installerNotUndone: 'O --undo não cobre o que o instalador faz.',
  },
};
