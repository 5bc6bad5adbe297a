export const LANGUAGES = ['en', 'es', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Everything can be said in English. */
export type InLanguages<Words> = { en: Words } & Partial<Record<Language, Words>>;

/** Words whose language is chosen when the report is drawn. */
export type Phrase = (lang: Language) => string;

export function phrase(texts: string | InLanguages<string>): Phrase {
  return (lang) => (typeof texts === 'string' ? texts : (texts[lang] ?? texts.en));
}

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
