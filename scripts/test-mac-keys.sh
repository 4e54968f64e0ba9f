#!/bin/bash
# Runs the screens' tests with a Mac's keys, on any system. Given arguments, it passes them to 'go test' instead.
#
# Gio chooses between Ctrl and Command when it is compiled, and Puzzlebox takes its conventions from that choice.
# So the tests are built against a copy of Gio, kept in the user's cache, that always chooses Command.
set -euo pipefail
cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebox-mac-keys
mkdir -p "$cache"

go mod download gioui.org
gio=$cache/gio-$(go list -m -f '{{.Version}}' gioui.org)
if [[ ! -d $gio ]]; then
	copy=$(mktemp -d "$cache/new.XXXXXX")
	cp -R "$(go list -m -f '{{.Dir}}' gioui.org)/." "$copy"
	chmod -R u+w "$copy"
	mv "$copy/io/key/mod_darwin.go" "$copy/io/key/mod.go"
	mv "$copy" "$gio"
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp go.mod go.sum "$work"
go mod edit -replace "gioui.org=$gio" "$work/go.mod"

if (($# == 0)); then
	# shellcheck disable=SC2046 # one word a package
	set -- $(go list ./ui/... | grep -vE '/ui/(host|e2e|cli)')
fi
# A Mac's folder for temporary files is behind a symbolic link.
mkdir "$work/private"
ln -s private "$work/tmp"
TMPDIR=$work/tmp go test -modfile "$work/go.mod" -short -vet off -timeout 30m "$@"
