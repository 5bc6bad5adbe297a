// These shapes are the specification's, and so are their Spanish names. Dates that we return are ISO strings.

export const ESTADOS = ['ejercido', 'no-ejercido', 'stale'] as const;
/** A receipt's `ejercido` field. Only a person sets `no-ejercido`. */
export type Estado = (typeof ESTADOS)[number];

export interface Rastro {
  encontrado: boolean;
  /** Null when nothing was found, or what was found has no date. */
  ultimoUso: string | null;
  fuentes: string[];
  sinDetector: boolean;
  /** Nothing was found, but a file could not be read, or the detector is a recorded run. */
  sinMedir?: true;
}

export interface Veredicto {
  capacidad: string;
  stale: boolean;
  /** Whole days since the last use: measured, or null. */
  dias: number | null;
  nuncaEjercida: boolean;
  umbral: number;
  sinDetector: boolean;
}

export interface Evaluada extends Omit<Rastro, 'sinMedir'>, Veredicto {
  /** Besides a receipt's states: no detector, not measurable, younger than the threshold, and stale-lore itself. */
  estado: Estado | 'sin-detector' | 'sin-medir' | 'reciente' | 'exenta';
}

/** What the changelog says of one withdrawal. */
export interface Entrada {
  capacidad: string;
  fecha: string;
  diasSinUso: number | null;
  razon: string;
  reemplazo: string | null;
}

/** An entry as a caller may give it. The date defaults to today. */
export interface EntradaDeRetiro extends Partial<Omit<Entrada, 'fecha'>> {
  capacidad: string;
  fecha?: Date | string;
}

export interface Retiro extends Entrada {
  nuncaEjercida: boolean;
}

export interface Resultado {
  evaluadas: Evaluada[];
  retiros: Retiro[];
  dryRun: boolean;
}

export interface OpcionesDeVerificacion {
  ultimoUso?: Date | string | null | undefined;
  encontrado?: boolean | undefined;
  sinDetector?: boolean | undefined;
  sinMedir?: boolean | undefined;
  umbralDias?: number | undefined;
  ahora?: Date | undefined;
}
