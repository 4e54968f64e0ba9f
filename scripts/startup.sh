#!/bin/bash
# Compares the app at Home with an empty window: the median time from launch to
# the first frame, and the resident memory a second later. It needs a display.
set -euo pipefail
runs=${1:-15}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/" . ./ui/host/emptywindow

measure() {
	local started=${EPOCHREALTIME/[.,]/} frame
	XDG_CONFIG_HOME=$work PUZZLEBOX_TRACE_FRAMES=1 "$work/$1" 2>"$work/trace" &
	sleep 1.5
	frame=$(awk '/^frame at/ { print $3; exit }' "$work/trace")
	echo $(((frame - started) / 1000)) >>"$work/$1.ms"
	awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$!/status" >>"$work/$1.mb"
	kill $!
	wait $! || true
}

median() { sort -n "$1" | sed -n "$(((runs + 1) / 2))p"; }

for _ in $(seq "$runs"); do
	measure emptywindow
	measure puzzlebox
done
for program in emptywindow puzzlebox; do
	echo "$program: first frame $(median "$work/$program.ms") ms, memory $(median "$work/$program.mb") MB"
done
