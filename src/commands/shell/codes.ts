/** The code of every rule. The build writes the list in, so that reading the settings loads no check. */
declare const ALL_CODES: string[];

export const CODES: string[] = ALL_CODES;
