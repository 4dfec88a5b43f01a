name: App

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest on offer, since an app may not start on a system older than its builder.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.12"
      - name: Build the app, and play an event in it
        shell: bash
        run: scripts/build-app --check
      - uses: actions/upload-artifact@v4
        with:
          name: Angrygrams-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error
