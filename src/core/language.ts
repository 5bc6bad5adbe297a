export const LANGUAGES = ['en', 'es', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The table for the language that was asked for, or `fallback` where there is no such table. */
export function inLanguage<Table>(
  tables: Partial<Record<Language, Table>>,
  asked: Language | undefined,
  fallback: Table,
): Table {
  return (asked && tables[asked]) ?? fallback;
}

/** "1 file", "2 files". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
