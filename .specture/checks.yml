# The example is full of drift on purpose.
ignore:
  - examples
