- id: spvcheck
  name: spvcheck
  description: Validate SPIR-V binaries and assembly.
  entry: spvcheck
  language: python
  files: (?i)\.(spv|spvasm)$
  # spvcheck uses every core itself.
  require_serial: true
