#!/bin/bash
# Lints and type-checks the script of a crossword's web page, and solves pages with it in Chromium.
#
# It needs Node.js 20 or later, npm, pdftotext and Chromium (Debian: nodejs npm poppler-utils chromium). CHROMIUM names
# a browser that is not on the PATH, and PUZZLEBOX_SHOTS a folder in which to save screenshots.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CHROMIUM=${CHROMIUM:-$(command -v chromium)} || { echo "Install chromium, or set CHROMIUM." >&2; exit 1; }
go build -o "$work/puzzlebox" .

cd crozzle/worksheet/web
npm ci --no-audit --no-fund --loglevel=error
npx eslint .
npx tsc
CHROMIUM=$CHROMIUM WORK=$work node --test --test-reporter=spec "$@" solve.test.js
