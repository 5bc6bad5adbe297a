import { inLanguage, type Language } from '../../core/index.ts';
import { en } from './en.ts';
import { pt } from './pt.ts';
import type { Messages } from './table.ts';

export function messagesIn(lang: Language | undefined): Messages {
  return inLanguage({ pt, en }, lang, pt);
}
