- id: specture-checkup
  name: specture checkup
  description: Checks the docs index, instruction files and .gsd/ state for drift. It writes nothing.
  entry: scripts/checkup.js
  language: script
  pass_filenames: false
  always_run: true
