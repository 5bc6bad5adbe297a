import { type Language, LANGUAGES } from '../../core/index.ts';

/** Of a name such as `pt`, `es_AR.UTF-8` or `en-GB`. */
export function languageOf(name: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === name?.slice(0, 2).toLowerCase());
}

export function systemLanguage(): Language | undefined {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Only Windows needs asking, which loads the locale data.
  const name =
    LC_ALL || LC_MESSAGES || LANG || (process.platform === 'win32' && Intl.DateTimeFormat().resolvedOptions().locale);
  return !name || /^(?:C|POSIX)\b/.test(name) ? undefined : (languageOf(name) ?? 'en');
}
