# This has never run: actionlint has only read it. See docs/packages.md.
name: Release

on:
  push:
    tags: ["v*"]
  # Started by hand on a branch, it builds and tries the packages, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, packages: linux wheel site }
          - { system: ubuntu-24.04-arm, packages: linux wheel }
          - { system: windows-2025, packages: windows wheel }
          - { system: macos-15, packages: macos wheel }
    runs-on: ${{ matrix.system }}
    steps:
      # Each crate has its licences as symbolic links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo packages ${{ matrix.packages }}
      - run: python .ci/package_smoke.py target/packages program wheel
      - uses: actions/upload-artifact@v6
        with:
          name: packages-${{ matrix.system }}
          path: target/packages/connect4*

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum connect4* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" connect4* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages-ubuntu-24.04
      - run: unzip connect4-*-site.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4
