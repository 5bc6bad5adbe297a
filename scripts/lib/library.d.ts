/** An entry as a caller may give it. The date defaults to today. */
export interface EntradaDeRetiro extends Partial<Omit<Entrada, 'fecha'>> {
    capacidad: string;
    fecha?: Date | string;
}
export interface Rastro {
    encontrado: boolean;
    /** Null when nothing was found, or what was found has no date. */
    ultimoUso: string | null;
    fuentes: string[];
    sinDetector: boolean;
    /** Nothing was found, but a file could not be read, or the detector is a recorded run. */
    sinMedir?: true;
}
export interface Resultado {
    evaluadas: Evaluada[];
    retiros: Retiro[];
    dryRun: boolean;
}
/** Whole days since `fecha`, rounded down. Null when it is absent or no date. */
export declare function diasSinRastro(fecha: Date | string | null | undefined, ahora?: Date): number | null;
/** A copy of the receipt, or of each one in a list, with its `ejercido` state. */
export declare function marcaEjercido<Recibo extends object>(recibo: Recibo, estado: Estado, ahora?: Date): Marcado<Recibo>;
export declare const STALE_POR_DEFECTO_DIAS = 7;
/** Stale: its detector found nothing, or the last trace is older than the threshold. An undated trace never expires. */
export declare function verificaStale(capacidad: string, opciones?: OpcionesDeVerificacion): Veredicto;
/** A receipt's `ejercido` field. Only a person sets `no-ejercido`. */
export type Estado = (typeof ESTADOS)[number];
export interface Evaluada extends Omit<Rastro, 'sinMedir'>, Veredicto {
    /** Besides a receipt's states: no detector, not measurable, younger than the threshold, and stale-lore itself. */
    estado: Estado | 'sin-detector' | 'sin-medir' | 'reciente' | 'exenta';
}
export type Marcado<Recibo> = Recibo extends readonly (infer Item)[] ? (Item & Mark)[] : Recibo & Mark;
export interface OpcionesDeVerificacion {
    ultimoUso?: Date | string | null | undefined;
    encontrado?: boolean | undefined;
    sinDetector?: boolean | undefined;
    sinMedir?: boolean | undefined;
    umbralDias?: number | undefined;
    ahora?: Date | undefined;
}
export interface Retiro extends Entrada {
    nuncaEjercida: boolean;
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
export declare function leeCapacidadesCentrales(raiz: string): string[];
/** Searches for the artifact that a capability leaves. */
export declare function buscaRastroCapacidad(capacidad: string, raiz: string, opciones?: OpcionesDeBusqueda): Rastro;
/** Records withdrawals in the kit's CHANGELOG.md. One that is already there is not repeated. */
export declare function ejecutaRetiro(raiz: string, entradas: readonly EntradaDeRetiro[]): void;
/** The whole cycle. It writes, unless `dryRun` is set. */
export declare function ejecutaStaleLore(raiz: string, opciones?: Opciones): Resultado;
/** What the changelog says of one withdrawal. */
interface Entrada {
    capacidad: string;
    fecha: string;
    diasSinUso: number | null;
    razon: string;
    reemplazo: string | null;
}
declare const ESTADOS: readonly ['ejercido', 'no-ejercido', 'stale'];
interface Mark {
    ejercido: Estado;
    /** When the state last changed. It is never the date of a use. */
    ejercido_en: string;
}
export {};
