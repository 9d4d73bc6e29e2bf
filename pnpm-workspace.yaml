packages:
  - packages/*
  - apps/*
  - tools

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - cbor-extract
  - esbuild
