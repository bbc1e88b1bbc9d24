#!/bin/sh
# Installs the programs that the tests need and the machine lacks.
#   packages   Debian's, where that is possible
#   browser    Playwright's own Chromium, if there is still none
#   actionlint conda-forge's, where there is micromamba
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
has_chromium() { [ -n "${HANPAN_CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome; }

if [ "$1" = browser ]; then
    has_chromium || .venv/bin/python -m playwright install chromium
    exit
fi

if [ "$1" = actionlint ]; then
    has actionlint || [ -x .venv/actionlint/bin/actionlint ] || ! has micromamba ||
        micromamba create --quiet --yes --prefix "$PWD/.venv/actionlint" --channel conda-forge actionlint ||
        echo "actionlint could not be installed" >&2
    exit
fi

missing=""
has_chromium || missing="$missing chromium-headless-shell"
has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"
has caddy || missing="$missing caddy"
has pdftoppm || missing="$missing poppler-utils"
has WebKitWebDriver || missing="$missing webkit2gtk-driver"
has Xvfb || missing="$missing xvfb"
[ -n "$(fc-list :lang=ko 2>/dev/null)" ] || missing="$missing fonts-noto-cjk"

if [ -n "$missing" ] && has apt-get; then
    echo "Installing:$missing"
    as_root=""
    [ "$(id -u)" = 0 ] || as_root="sudo"
    # shellcheck disable=SC2086
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >/dev/null ||
        echo "These could not be installed:$missing" >&2
fi
