name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          # Its cache would look for pnpm, which the scripts fetch for themselves.
          package-manager-cache: false
      # The runner comes with Chrome and Firefox. Ubuntu's own are only snaps.
      - run: CHROMIUM="$(command -v google-chrome)" FIREFOX="$(command -v firefox)" .ci/run
