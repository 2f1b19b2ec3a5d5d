#!/bin/sh
# Tests the explorer in headless browsers: served by a built binary, and as the one file of scripts/site.
# Chromium is $CHROMIUM and Firefox is $FIREFOX, or else they are found on the PATH.
set -eu
[ $# -eq 1 ] && [ -x "$1" ] || { echo "usage: web/test.sh PATH_TO_QUEENS_BINARY" >&2; exit 2; }
QUEENS="$(cd "$(dirname "$1")" && pwd)/$(basename "$1")"
CHROMIUM="$(command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome)" ||
    { echo "Chromium is missing: install it, or name it in \$CHROMIUM" >&2; exit 2; }
FIREFOX="$(command -v "${FIREFOX:-firefox-esr}" || command -v firefox)" ||
    { echo "Firefox is missing: install it, or name it in \$FIREFOX" >&2; exit 2; }
export QUEENS CHROMIUM FIREFOX
cd "$(dirname "$0")"
./install.sh
site=$(../scripts/site "$(dirname "$QUEENS")/site")
WORKBENCH=$(dirname "$site")/queens-code.js
export WORKBENCH

node --test-reporter=spec tests/all.js
SITE=$site node --test-reporter=spec tests/all.js
SITE=$site node --test-reporter=spec tests/firefox.js
