name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    # This image comes with Chromium, Python and g++.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, lts/*]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends redis-server libreoffice-calc
      - name: Keep the pretrained model
        uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: models-${{ hashFiles('packages/embedder/src/hub/pins.ts') }}
      - run: .ci/run

  # The README's commands, typed into PowerShell. docs/contributing.md lists what is skipped here.
  readme:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: lts/*
      - name: Keep the pretrained models
        uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface/hub
          key: both-models-${{ runner.os }}-${{ hashFiles('packages/embedder/src/hub/pins.ts') }}
      - run: npx -y pnpm@10 demo
      - run: npm install --global ./apps/cli
      - run: phrasalign align datasets/sample/en datasets/sample/fr --model bees.db --out glossary.xlsx
      - name: Test
        # With CI set, a test whose tool is missing fails instead of being skipped.
        run: |
          Remove-Item Env:CI
          npx -y pnpm@10 test
