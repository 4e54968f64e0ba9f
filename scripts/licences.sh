#!/bin/bash
# Prints the licence of everything that is linked for $GOOS.
set -euo pipefail
cd "$(dirname "$0")/.."
printf 'Puzzlebox, by the Puzzlebox authors, includes the following.\n'
printf '\n==== Inter ====\n\n' && cat fonts/OFL.txt
printf '\n==== Material Design icons ====\n\nCopyright Google. Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0\n'
{
	echo "Go $(go env GOROOT)"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u
} | while read -r module folder; do
	printf '\n==== %s ====\n\n' "$module"
	find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
done
