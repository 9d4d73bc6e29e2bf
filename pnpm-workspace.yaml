packages:
  - packages/*
  - apps/*
  - tools

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - msgpackr-extract
  - cbor-extract
  - esbuild
  - onnxruntime-node
