name: Test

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
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # It installs the packages and MongoDB itself, and uses the runner's Chrome.
      - run: npm test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-node-${{ matrix.node }}
          include-hidden-files: true
          path: |
            .cache/test-shop.log
            tests/results
