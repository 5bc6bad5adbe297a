import { DAY_MS, parseDay, parseInstant } from '../../core/index.ts';
import type { OpcionesDeVerificacion, Veredicto } from './types.ts';

export const STALE_POR_DEFECTO_DIAS = 7;

/** An ISO time, or a day as people write it. */
export function parseDate(written: unknown): Date | undefined {
  const date = typeof written === 'string' ? (parseInstant(written) ?? parseDay(written)) : written;
  return date instanceof Date && !Number.isNaN(+date) ? date : undefined;
}

/** Whole days since `fecha`, rounded down. Null when it is absent or no date. */
export function diasSinRastro(fecha: Date | string | null | undefined, ahora = new Date()): number | null {
  const date = parseDate(fecha);
  return date ? Math.max(0, Math.floor((+ahora - +date) / DAY_MS)) : null;
}

/** Stale: its detector found nothing, or the last trace is older than the threshold. An undated trace never expires. */
export function verificaStale(capacidad: string, opciones: OpcionesDeVerificacion = {}): Veredicto {
  const { ultimoUso, encontrado = false, sinDetector = false, umbralDias = STALE_POR_DEFECTO_DIAS, ahora } = opciones;
  const dias = sinDetector ? null : diasSinRastro(ultimoUso, ahora);
  const nuncaEjercida = !sinDetector && !opciones.sinMedir && !encontrado && dias === null;
  const stale = nuncaEjercida || (dias !== null && dias > umbralDias);
  return { capacidad, stale, dias, nuncaEjercida, umbral: umbralDias, sinDetector };
}
