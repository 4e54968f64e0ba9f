#!/bin/bash
# Runs under Wine the tests of the screens and of everything that touches files, and then those of
# the real window, at 96 and at 144 DPI. Given arguments, it passes them to
# 'go test' under Wine instead.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${PUZZLEBOX_IN_WINE:-} ]]; then
	PUZZLEBOX_IN_WINE=yes exec scripts/wine.sh xvfb-run --auto-servernum --server-args '-screen 0 1600x1000x24 -noreset' "$0" "$@"
fi

work=$(mktemp -d)
openbox &>/dev/null &
manager=$!
trap 'wineserver --kill || true; kill $manager || true; rm -rf "$work"' EXIT
timeout 60 sh -c 'until wmctrl -m >/dev/null 2>&1; do sleep 0.1; done'
export WAYLAND_DISPLAY=none

# restart_wine leaves Wine's own programs running, or a test would start them, and go test wait for them.
restart_wine() {
	wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f &>/dev/null
	wineserver --kill || true # it may have ended by itself
	wineserver --wait
	wineserver --persistent
	wineboot &>/dev/null
}

run_tests() { go test -exec wine -short -vet off -timeout 20m "$@"; }

restart_wine 96
if (($# > 0)); then
	run_tests "$@"
	exit
fi

# A package is tested if it is a screen's, or imports one of these.
wanted='^puzzlebox/ui|[[ ](os|archive/zip|puzzlebox/model/safefile|puzzlebox/crozzle/document)[] ]'
mapfile -t packages < <(go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}} {{.Imports}}{{end}}' ./... |
	grep -E "$wanted" | cut -d ' ' -f 1)
status=0
run_tests "${packages[@]}" || status=1

go build -ldflags '-H windowsgui' -o "$work/puzzlebox.exe" .
go test -c -vet off -o "$work/e2e.exe" ./ui/e2e
for dpi in 96 144; do
	echo "The window at $dpi DPI:"
	restart_wine $dpi
	(cd ui/e2e && PUZZLEBOX_EXE=Z:$work/puzzlebox.exe PUZZLEBOX_DPI=$dpi wine "$work/e2e.exe" -test.timeout 10m -test.v </dev/null | cat) ||
		status=1
done
exit $status
