# What proves that each of this plugin's skills was used. See docs/stale-lore.md.
lang: en
threshold_days: 30
detectors:
  audit-knowledge: { files: docs/.specture-meta/audit-history.jsonl }
  learn: { files: docs/.specture-meta/learn-history.jsonl }
  setup-docs-bridge: { paths: [.specture/docs-index.yml] }
  # check-refs, checkup, forge-doctor, forge-update and stale-lore write nothing when all is well.
  "*": invocation
