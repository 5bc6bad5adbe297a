import { plural } from '../../core/index.ts';
import type { AuditData, OrphanCause } from './findings.ts';
import type { AuditWords } from './words.ts';

function orphanCause(cause: OrphanCause, file: string): string {
  switch (cause.kind) {
    case 'no-file':
      return 'la entrada no tiene file';
    case 'missing':
      return `${file} no existe`;
    case 'folder':
      return `${file} es una carpeta, no un archivo`;
    case 'outside':
      return `${file} está fuera del proyecto`;
    case 'control-character':
      return `${file} contiene un carácter de control; entre comillas dobles usá / en vez de \\`;
    case 'letter-case':
      return `${file} no existe; con otras mayúsculas sí: ${cause.movedTo}`;
    case 'namesake':
      return `${file} no existe; quizá se movió a ${cause.movedTo}`;
    case 'moved':
      return `${file} no existe; git muestra que se movió a ${cause.movedTo} (${cause.commit})`;
    case 'deleted':
      return `${file} no existe; git muestra que se borró en ${cause.commit}`;
  }
}

const age = ({ concept, days, commits }: AuditData['stale']): string =>
  `${concept}: ${days} días sin verificar${commits > 0 ? `, con ${plural(commits, 'commit')} en su código desde entonces` : ''}`;

const UNKNOWN_AGE = {
  malformed: 'no es una fecha válida',
  ambiguous: 'es ambigua (¿día o mes primero?)',
  future: 'está en el futuro',
};

export const es: AuditWords = {
  noIndex: 'No hay índice que auditar. Si querés generar uno, corré /specture:setup-docs-bridge.',
  findings: {
    orphan: ({ concept, file, cause }) => `${concept}: ${orphanCause(cause, file)}`,
    'duplicate-candidate': ({ group }) => `${group.join(', ')}: mismos tags y mismo comienzo de read_when`,
    'very-stale': age,
    stale: age,
    uncovered: ({ file }) => `${file} no tiene entrada en el índice`,
    'unknown-age': ({ concept, written, cause }) =>
      cause === 'missing'
        ? `${concept}: falta last_verified`
        : `${concept}: last_verified ${written} ${UNKNOWN_AGE[cause]}; usá AAAA-MM-DD`,
    'uncovered-mdx': ({ file }) => `${file} no tiene entrada en el índice`,
    'code-changed': ({ concept, commits, verified }) =>
      commits > 0
        ? `${concept}: ${plural(commits, 'commit')} en su related_code después del ${verified}`
        : `${concept}: su related_code ya no es el que se verificó el ${verified}`,
    'related-code-missing': ({ concept, pattern }) =>
      `${concept}: related_code ${pattern} no coincide con ningún archivo`,
    'superseded-dangling': ({ concept, target }) =>
      `${concept}: superseded_by nombra a ${target}, que no está en el índice`,
    'superseded-cycle': ({ cycle }) => `superseded_by forma un ciclo: ${[...cycle, cycle[0]].join(' → ')}`,
    'repeated-concept': ({ concept, lines }) => `El concept ${concept} se repite en las líneas ${lines.join(', ')}`,
    'repeated-file': ({ file, lines }) => `${file} tiene varias entradas, en las líneas ${lines.join(', ')}`,
    'template-entry': ({ concept }) => `${concept}: entrada de la plantilla sin completar`,
    'missing-field': ({ concept, field }) => `${concept}: falta ${field}`,
    'odd-type': ({ concept, field }) => `${concept}: ${field} no tiene el tipo esperado y se convirtió`,
    'read-when-cut': ({ concept, lost }) =>
      `${concept}: YAML lee «${lost}» como comentario; poné read_when entre comillas`,
    'unicode-form': ({ concept, file }) =>
      `${concept}: los acentos de ${file} están codificados de otra forma en el disco`,
    'no-entries': () => 'entries falta o está vacío; se leyó como una lista sin entradas',
    'unknown-schema': ({ version }) => `schema_version ${version} es desconocida; se leyó como 1`,
    'source-dir-conflict': ({ used, overruled }) =>
      `conventions.md §11 dice ${used} y el índice dice ${overruled}; se usó ${used}`,
    'coverage-not-measured': ({ folder }) =>
      `Cobertura no medida: ${folder === undefined ? 'falta source_of_truth_dir' : `${folder} no es una carpeta del proyecto`}`,
    'history-not-measured': ({ cause }) =>
      `${cause === 'shallow' ? 'El clon es superficial (corré git fetch --unshallow)' : 'No hay historial de git'}: no se midió adónde fueron los archivos ni qué código cambió`,
    'learn-idle': ({ days }) =>
      `Hace ${days} días que no se corre /specture:learn; correlo, y repetí esta auditoría cada tanto`,
    'not-written': ({ reason }) => `No se escribió, y la auditoría siguió: ${reason}`,
  },
  summary: {
    headline: (score) => `Audit completo. Health: ${score}/100.`,
    counts: ({ orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => [
      `  Orphans (HIGH):       ${orphans} entradas apuntan a archivos inexistentes`,
      `  Duplicates (MEDIUM):  ${duplicates} grupos posiblemente redundantes`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${uncovered.count} docs en ${uncovered.folder} sin entrada en el índice` : 'no medido'}`,
      `  Unknown age:          ${unknownAge}`,
    ],
    reportFile: 'Reporte completo: ',
    historyFile: 'Log estructurado:  ',
    notWritten: 'no se escribió',
    adviceTitle: 'Acción sugerida:',
    advice: {
      healthy: 'Índice saludable. Re-correr en 1-3 meses.',
      cleanup: 'Limpieza menor recomendada. Revisar la sección HIGH+MEDIUM.',
      drift: 'Drift significativo. Considerá un refresh con /specture:setup-docs-bridge.',
    },
    change: (change, day, previous) => `Cambio desde la última auditoría (${day}, ${previous}/100): ${change}`,
    orphansDespiteScore: (count) =>
      `Pese al puntaje, hay ${plural(count, 'orphan')} (HIGH): los agentes pueden intentar leer archivos que no existen.`,
    undatedWeighNothing: (count) =>
      `El puntaje no cuenta ${plural(count, 'entrada')} sin fecha válida: puede ser mejor que la realidad.`,
    saturated: (penalty) => `La penalización real es de ${penalty} puntos; el puntaje no baja de 0.`,
    unscored: (count) => `El reporte tiene ${plural(count, 'hallazgo')} más, sin efecto en el puntaje.`,
  },
  report: {
    opening: ({ score, entries, orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => `\
> Reporte de auditoría del índice de documentación.
> Skill: \`/specture:audit-knowledge\`. Health score: ${score}/100.

## Resumen

- Entradas totales: ${entries}
- Orphans (HIGH): ${orphans}
- Duplicates (MEDIUM): ${duplicates}
- Stale (LOW/MEDIUM): ${stale + veryStale} (>180d: ${stale}, >365d: ${veryStale})
- Uncovered (LOW): ${uncovered?.count ?? 'no medido'}
- Unknown age (LOW): ${unknownAge}

## Acciones sugeridas`,
    sections: {
      orphan: {
        title: 'HIGH — Orphans',
        action: `Acción: o eliminá la entrada del índice, o actualizá el path si el doc fue movido.
NO se auto-aplica. Para borrar: editá \`.specture/docs-index.yml\` directamente o
invocá \`/specture:setup-docs-bridge\` para refresh general.`,
      },
      'duplicate-candidate': {
        title: 'MEDIUM — Duplicates',
        action: `Acción: revisá cada grupo. Si son duplicados reales, consolidá manualmente
(\`superseded_by\` apunta al que queda, o eliminá la redundante).`,
      },
      'very-stale': {
        title: 'MEDIUM — Very Stale (>365 días sin verificar)',
        action: `Acción: leé el doc, validá que \`read_when\` y \`tags\` siguen siendo correctos,
actualizá \`last_verified: <hoy>\` y considerá promover a \`user_confirmed\` si
aplica.`,
      },
      stale: {
        title: 'LOW — Stale (>180 días)',
        action: 'Acción: revisar cuando se pueda. Misma corrección que very-stale.',
      },
      uncovered: {
        title: 'LOW — Uncovered (docs no indexados)',
        action: `Acción: corré \`/specture:learn\` (modo manual) para que proponga entries para
estos archivos. O agregá manualmente al índice.`,
      },
      'unknown-age': { title: 'LOW — Unknown age', action: 'Acción: agregá `last_verified` a estas entradas.' },
    },
    none: 'Ninguno.',
    notMeasured: 'No medido.',
    ignoreAdvice: 'Para dejar una carpeta fuera a propósito, listala bajo `ignore:` en `.specture/checks.yml`.',
    unscoredTitle: 'Otros hallazgos (no afectan el puntaje)',
    closing: `## Próximos pasos

- Si el health score está por debajo de 70, sugerimos correr \`/specture:setup-docs-bridge\`
  en modo refresh para regenerar el índice desde cero (preserva entradas confirmadas).
- Si hay muchos uncovered, vale invocar \`/specture:learn\` para que vayan entrando.`,
  },
};
