# Publishes the static site to GitHub Pages, attaches it and the wheel to each release, and builds the image,
# once the checks have passed.
# The one switch: Settings → Pages → Source → GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, which has the browsers and fonts that `make test` installs.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # A fork has no folder of other people's games. Without CI set, the tests that read it are skipped.
      - run: git config --global --add safe.directory "$PWD" && env -u CI make test

  build:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: '3.11'
      - run: make site
        env:
          # Optional: the server to which "Play with friends" leads.
          HANPAN_SERVER: ${{ vars.HANPAN_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: hanpan-site
          path: dist/hanpan-site.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: hanpan-wheel
          path: dist/site/*.whl
          if-no-files-found: error

  image:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      DOMAIN: localhost
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: docker compose up --build --wait
      - run: curl --fail --insecure --retry 10 --retry-all-errors https://localhost/healthz
      - run: docker compose stop && test "$(docker compose ps --all --format '{{.ExitCode}}' hanpan)" = 0

  pages:
    # Pages takes deployments only from the default branch, and a release runs on its tag.
    if: github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: hanpan-*
          merge-multiple: true
      - run: gh release upload "$TAG" hanpan-site.zip ./*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
