import { cached, groupBy, lazy } from '../../../core/index.ts';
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

/** A keyword of a subject. Each of its words is the text before a `*` and after it, or the whole. */
interface Keyword {
  subject: Subject;
  isSure: boolean;
  words: string[][];
}

/** A doc's categories and domains: by its folders, its name and its title, else by keywords in its first lines. */
export function subjectsOf({ title, lead }: Outline, place: readonly string[], code: readonly string[]): string[] {
  const named = new Set(
    [
      ...place.slice(0, -1).flatMap((folder) => keywordsIn(unnumbered(folder))),
      ...[place.at(-1) ?? '', title].flatMap((name) => naming(name, ({ isSure }) => isSure)),
    ].map(({ subject }) => subject),
  );
  const inLead = lazy(() => groupBy(keywordsIn(wordsOf(lead)), ({ subject }) => subject));
  const pick = (subjects: readonly Subject[]): Subject[] => {
    if (subjects.some((subject) => named.has(subject))) return subjects.filter((subject) => named.has(subject));
    const hits = (subject: Subject): Keyword[] => inLead().get(subject) ?? [];
    return subjects
      .filter((subject) => hits(subject).length >= LEAST_KEYWORDS && hits(subject).some(({ isSure }) => isSure))
      .sort((a, b) => hits(b).length - hits(a).length)
      .slice(0, 1);
  };
  const ofCode = code.flatMap((path) => path.split('/').slice(0, -1).slice(0, 2)).flatMap((folder) => naming(folder));
  const domainsOfCode = DOMAINS.filter((domain) => ofCode.some(({ subject }) => subject === domain));
  return [...pick(CATEGORIES), ...pick(DOMAINS), ...domainsOfCode].map(({ tag }) => tag);
}

/** The keywords that are the whole of a name, and those within it that are `enough`. */
function naming(name: string, enough?: (keyword: Keyword) => boolean): Keyword[] {
  const words = unnumbered(name);
  return keywordsIn(words).filter((keyword) => keyword.words.length === words.length || enough?.(keyword));
}

/** Without the numbers that put folders in order. */
const unnumbered = (name: string): string[] => wordsOf(name).filter((word) => !/^\d+$/.test(word));

function keywordsIn(words: readonly string[]): Keyword[] {
  const found: Keyword[] = [];
  words.forEach((word, at) => {
    for (const keyword of byFirstWord.get(word) ?? keywordsFrom(word))
      if (keyword.words.every((wanted, offset) => fits(words[at + offset] ?? '', wanted))) found.push(keyword);
  });
  return found;
}

const fits = (word: string, [start = '', end]: readonly string[]): boolean =>
  end === undefined ? word === start : word.startsWith(start) && word.endsWith(end);

const byInitial = lazy(() => {
  const keywordsOf = (subject: Subject, list: string): Keyword[] =>
    list.split(' ').map((keyword) => ({
      subject,
      isSure: list === subject.sure,
      words: keyword.split('-').map((word) => word.split('*')),
    }));
  const all = [...CATEGORIES, ...DOMAINS].flatMap((subject) =>
    [subject.sure, subject.loose].flatMap((list) => keywordsOf(subject, list)),
  );
  return groupBy(all, ({ words }) => words[0]?.[0]?.charAt(0));
});
const byFirstWord = new Map<string, Keyword[]>();

/** Docs repeat their words, so each is looked up once. */
function keywordsFrom(word: string): Keyword[] {
  return cached(byFirstWord, word, () =>
    [word.charAt(0), '']
      .flatMap((initial) => byInitial().get(initial) ?? [])
      .filter(({ words: [first = []] }) => fits(word, first)),
  );
}
