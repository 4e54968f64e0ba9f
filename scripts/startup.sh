#!/bin/bash
# Compares Home and Picture Puzzle with an empty window, and one that shows a word:
# the median time from launch to the first frame, and the resident memory two
# seconds after launch. It needs a display.
set -euo pipefail
runs=${1:-15}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/" . ./ui/host/emptywindow

# measure NAME PROGRAM [ARGUMENT]
measure() {
	local name=$1 started=${EPOCHREALTIME/[.,]/} frame
	XDG_CONFIG_HOME=$work/config-$name PUZZLEBOX_TRACE_FRAMES=1 "$work/$2" "${@:3}" 2>"$work/trace" &
	sleep 2
	frame=$(awk '/^frame at/ { print $3; exit }' "$work/trace")
	echo $(((frame - started) / 1000)) >>"$work/$name.ms"
	awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$!/status" >>"$work/$name.mb"
	kill $!
	wait $! || true
}

median() { sort -n "$1" | sed -n "$(((runs + 1) / 2))p"; }

for _ in $(seq "$runs"); do
	measure empty emptywindow
	measure word emptywindow Hello
	measure home puzzlebox
	measure picture puzzlebox --game picture
done
for name in empty word home picture; do
	echo "$name: first frame $(median "$work/$name.ms") ms, memory $(median "$work/$name.mb") MB"
done
