schema_version: 1
source_of_truth_dir: docs/
entries:
  - concept: checkout
    file: docs/checkout.md
    read_when: Changing how a cart becomes an order
    tags: [checkout]
    related_code: [src/checkout/]
    confidence: user_confirmed
    last_verified: "2026-12-20"

  - concept: refunds
    file: docs/billing/refunds.md
    read_when: Changing how refunds are calculated or rounded
    tags: [billing]
    related_code: [src/billing/, src/ledger/]
    confidence: user_confirmed
    last_verified: "2026-05-01"

  - concept: payments
    file: docs/payments.md
    read_when: Changing how cards are charged or retried
    tags: [billing]
    confidence: ai_categorized
    last_verified: "2026-12-01"

  - concept: deploy
    file: docs/deploy.md
    read_when: Shipping a release
    tags: [operations]
    confidence: ai_categorized

  - concept: release
    file: docs/release.md
    read_when: Shipping a release
    tags: [operations]
    confidence: ai_categorized
    last_verified: "2025-03-10"
