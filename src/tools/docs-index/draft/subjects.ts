import { cached } from '../../../core/index.ts';
import type { Outline } from './outline.ts';
import { wordsOf } from './vocabulary.ts';

/** Each word is in lower case and without accents. A hyphen stands for a space, and `*` for some letters. */
interface Subject {
  tag: string;
  /** Words that mean the subject wherever they stand. */
  sure: string;
  /** Words that mean it as a folder's name, and elsewhere only beside a sure one. */
  loose: string;
}

/** Specture's categories, whose tags are English in any project. */
const CATEGORIES: Subject[] = [
  {
    tag: 'requirements',
    sure: 'requerimiento* user-stor* historia*-de-usuario* acceptance-criteri* criterio*-de-aceptacion *functional-requirement* requisito*-funciona* prd prds',
    loose: 'requirements requisitos historias stories exigences anforderungen specs',
  },
  {
    tag: 'architecture',
    sure: 'architect* arquitect* arquitet* architekt* architett* adr adrs system-design',
    loose: 'design designs diseno decisions decisiones decisoes diagram* layers capas',
  },
  {
    tag: 'conventions',
    sure: 'conventions convenciones convencoes konventionen naming nomenclatura style-guide* styleguide* code-style coding-st* guia-de-estilo',
    loose: 'style estilo standards estandares guidelines lint*',
  },
  {
    tag: 'database',
    sure: 'database* base*-de-datos banco*-de-dados base*-de-donnees datenbank* db bd bbdd erd sql postgres* mysql sqlite mongodb data-model* modelo-de-datos',
    loose: 'schema schemas esquema esquemas table tables tabla tablas',
  },
  {
    tag: 'functionalities',
    sure: 'functionalities funcionalidades fonctionnalites caso*-de-uso user-flow*',
    loose: 'feature features funcionalidad* flujo flujos fluxo fluxos flow flows use-case*',
  },
  {
    tag: 'tech-debt',
    sure: 'tech*-debt deuda-tecnica divida-tecnica dette-technique known-issues',
    loose: 'debt deuda deudas hallazgos findings urgent* refactor*',
  },
  {
    tag: 'roadmap',
    sure: 'roadmap* hoja-de-ruta feuille-de-route milestone* hitos backlog',
    loose: 'plan plans planes planning planificacion fase fases phases',
  },
  {
    tag: 'team',
    sure: 'working-agreement* on-call sla slas codeowners',
    loose: 'team teams equipo equipos equipe ans acuerdos onboarding',
  },
  {
    tag: 'external-integration',
    sure: 'integrations integraciones integracoes third-party webhook* external-api* external-service*',
    loose: 'integration integracion integracao external extern*s consumo',
  },
  {
    tag: 'security',
    sure: 'security seguridad seguranca securite sicherheit sicurezza auth authentication authorization autenticac* autorizac* oauth* rbac vulnerab* threat-model* encryption cifrado',
    loose: 'permissions permisos permissoes secrets password* contrasena*',
  },
  {
    tag: 'testing',
    sure: 'testing tests pruebas testes qa e2e tdd unit-test integration-test test-plan test-strategy',
    loose: 'test prueba coverage cobertura mocks fixtures',
  },
];

const DOMAINS: Subject[] = [
  { tag: 'backend', sure: 'backend back-end server-side endpoints', loose: 'server servidor api endpoint' },
  { tag: 'frontend', sure: 'frontend front-end ui css react vue svelte angular', loose: 'web browser navegador' },
  { tag: 'mobile', sure: 'mobile movil android ios flutter react-native', loose: 'swift' },
  {
    tag: 'infra',
    sure: 'infra infrastructure infraestru* devops deploy deploying deployment* despliegue* deploiement kubernetes k8s terraform docker',
    loose: 'ops ci helm hosting',
  },
  { tag: 'data', sure: 'etl data-warehouse data-pipeline* data-lake dbt', loose: 'data datos dados analytics' },
];

const LEAST_KEYWORDS = 2;

/** A doc's categories and domains: by its folders, its name and its title, else by keywords in its first lines. */
export function subjectsOf({ title, lead }: Outline, place: readonly string[], code: readonly string[]): string[] {
  const doc = {
    folders: place.slice(0, -1).map(spaced),
    names: [place.at(-1) ?? '', title].map(spaced),
    lead: spaced(lead),
  };
  const codeFolders = code.flatMap((path) => path.split('/').slice(0, -1).slice(0, 2)).map(spaced);
  const domainsOfCode = DOMAINS.filter((domain) => codeFolders.some((folder) => isNameOf(domain, folder)));
  return [...pick(CATEGORIES, doc), ...pick(DOMAINS, doc), ...domainsOfCode].map(({ tag }) => tag);
}

function pick(subjects: readonly Subject[], doc: { folders: string[]; names: string[]; lead: string }): Subject[] {
  const named = subjects.filter(
    (subject) =>
      doc.folders.some((folder) => count(subject.sure, folder) + count(subject.loose, folder) > 0) ||
      doc.names.some((name) => count(subject.sure, name) > 0 || isNameOf(subject, name)),
  );
  if (named.length > 0) return named;
  return subjects
    .map((subject) => {
      const sure = count(subject.sure, doc.lead);
      return { subject, keywords: sure > 0 ? sure + count(subject.loose, doc.lead) : 0 };
    })
    .filter(({ keywords }) => keywords >= LEAST_KEYWORDS)
    .sort((a, b) => b.keywords - a.keywords)
    .slice(0, 1)
    .map(({ subject }) => subject);
}

function isNameOf({ sure, loose }: Subject, name: string): boolean {
  return [sure, loose].some((words) => name.match(patternOf(words))?.[0] === name);
}

const count = (words: string, text: string): number => text.match(patternOf(words))?.length ?? 0;

const patterns = new Map<string, RegExp>();

function patternOf(words: string): RegExp {
  return cached(patterns, words, () => {
    const alternatives = words.replaceAll(' ', '|').replaceAll('-', ' ').replaceAll('*', '[a-z]{0,12}');
    return new RegExp(String.raw`\b(?:${alternatives})\b`, 'g');
  });
}

/** Its words, without the numbers that put folders in order. */
function spaced(text: string): string {
  return wordsOf(text)
    .filter((word) => !/^\d+$/.test(word))
    .join(' ');
}
