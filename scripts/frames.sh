#!/bin/bash
# Takes a real window through every game and Crosswords, with menus, help, a few
# moves and some resizing, and prints how long the frames took to lay out. It needs xdotool,
# and a display with a window manager that nobody else is using.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/" .

XDG_CONFIG_HOME=$work PUZZLEBOX_TRACE_FRAMES=1 "$work/puzzlebox" 2>"$work/trace" &
window=$(xdotool search --sync --onlyvisible --name '^Puzzlebox$')
press() { xdotool key --delay 500 "$@"; }

for game in 1 2 3 4 5 6; do
	sleep 1
	press "$game" Escape F1 Escape ctrl+question Escape alt+f Right Right Right Right Escape
	if ((game == 6)); then
		xdotool mousemove --window "$window" 80 186 click 1 sleep 0.5
		xdotool type --delay 120 $'moat\tA deep ditch\ttower\tIt is tall\tarmour\tA suit of steel\t'
	else
		press Return Left Up Right Down space Down Left space ctrl+z
	fi
	for step in $(seq 15); do
		xdotool windowsize "$window" $((800 + 30 * step)) $((600 + 20 * step)) sleep 0.05
	done
	press ctrl+w
done
press ctrl+q
wait

awk '/^frame at/ { print $6 / 1000 }' "$work/trace" | sort -n | awk '
	{ layout[NR] = $1; if ($1 > 4) over++ }
	END { printf "%d frames: median %.2f ms, longest %.1f ms, %d over 4 ms\n", NR, layout[int((NR + 1) / 2)], layout[NR], over }'
