lang: en
# No grace period, so that even a fresh copy of the example shows withdrawals. The default is 7.
threshold_days: 0
detectors:
  release-notes: { paths: [releases/] }
  new-decision: { paths: [.gsd/DECISIONS.md] }
  stock-report: { files: "reports/*.md", contains: "# Stock" }
  price-import: { files: "imports/*.csv" }
