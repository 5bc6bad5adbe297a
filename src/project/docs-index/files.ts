export const SPECTURE_FOLDER = '.specture';
export const INDEX_FILE = '.specture/docs-index.yml';
export const CONVENTIONS_FILE = '.specture/conventions.md';
export const META_FOLDER = 'docs/.specture-meta';
export const REPORT_FILE = `${META_FOLDER}/last-audit.md`;
export const AUDIT_HISTORY_FILE = `${META_FOLDER}/audit-history.jsonl`;
export const LEARN_HISTORY_FILE = `${META_FOLDER}/learn-history.jsonl`;
