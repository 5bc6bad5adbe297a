// `specture/stale-lore`: the specification's functions, under their Spanish names. All are synchronous.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Checkout, type Context, runCheck, Workspace } from '../../core/index.ts';
import { type EntradaDeRetiro, findTrace, kitIn, type Rastro, type Resultado } from '../../project/kit/index.ts';
import { recordWithdrawals, withdrawal } from '../../tools/withdrawal/index.ts';
import { host, userFolders } from '../shell/index.ts';

export { diasSinRastro, marcaEjercido, STALE_POR_DEFECTO_DIAS, verificaStale } from '../../project/kit/index.ts';
export type {
  EntradaDeRetiro,
  Estado,
  Evaluada,
  Marcado,
  OpcionesDeVerificacion,
  Rastro,
  Resultado,
  Retiro,
  Veredicto,
} from '../../project/kit/index.ts';

export interface OpcionesDeBusqueda {
  ahora?: Date | undefined;
  /** Where the kit is used. Default: the kit's own folder. */
  arboles?: readonly string[] | undefined;
}

export interface Opciones extends OpcionesDeBusqueda {
  umbralDias?: number | undefined;
  dryRun?: boolean | undefined;
  /** From a capability to the one that replaces it. */
  reemplazos?: Readonly<Record<string, string>> | undefined;
}

/** The sorted names of the folders under `skills/` that hold a SKILL.md. */
export function leeCapacidadesCentrales(raiz: string): string[] {
  return existsSync(raiz) ? kitIn(new Workspace(raiz)).skills : [];
}

/** Searches for the artifact that a capability leaves. */
export function buscaRastroCapacidad(capacidad: string, raiz: string, opciones: OpcionesDeBusqueda = {}): Rastro {
  return findTrace(contextOf(raiz, opciones.ahora), capacidad, treesOf(raiz, opciones));
}

/** Records withdrawals in the kit's CHANGELOG.md. One that is already there is not repeated. */
export function ejecutaRetiro(raiz: string, entradas: readonly EntradaDeRetiro[]): void {
  recordWithdrawals(contextOf(raiz), entradas);
}

/** The whole cycle. It writes, unless `dryRun` is set. */
export function ejecutaStaleLore(raiz: string, opciones: Opciones = {}): Resultado {
  const { ahora, umbralDias: days, dryRun = false, reemplazos: replacements } = opciones;
  if (days !== undefined && !(days >= 0)) throw new RangeError(`umbralDias debe ser 0 o más, no ${days}.`);
  if (leeCapacidadesCentrales(raiz).length === 0) return { evaluadas: [], retiros: [], dryRun };
  const options = { trees: treesOf(raiz, opciones), days, replacements, trustReplacements: true };
  const mode = dryRun ? 'preview' : 'fix';
  const { evaluadas, retiros } = runCheck(withdrawal, contextOf(raiz, ahora), { ...options, mode }).fields;
  return { evaluadas, retiros, dryRun };
}

function treesOf(raiz: string, { arboles }: OpcionesDeBusqueda): string[] {
  return (arboles?.length ? arboles : [raiz]).map((tree) => resolve(tree));
}

function contextOf(raiz: string, now = new Date()): Context {
  // A library leaves its caller's terminal alone.
  const quiet = { ...host, progress: (): void => undefined };
  const checkout = Checkout.open(raiz, quiet);
  return {
    checkout,
    workspace: checkout.workspace(),
    ...userFolders(),
    now,
    lang: undefined,
    settings: {},
    host: quiet,
  };
}
