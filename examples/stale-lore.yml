lang: en
threshold_days: 30
detectors:
  release-notes: { files: "releases/*.md", contains: "## " }
  stock-report: { files: "reports/stock-*.md" }
  new-decision: { paths: [.gsd/DECISIONS.md] }
  price-import: { files: "imports/*.csv" }
