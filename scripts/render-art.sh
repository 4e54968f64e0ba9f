#!/usr/bin/env bash
# Renders the built-in pictures and the icon from their SVG sources.
#
#   scripts/render-art.sh              all of them
#   scripts/render-art.sh reef icon    only these
#
# Needs rsvg-convert, pngtopnm and cjpeg (on Debian: librsvg2-bin, netpbm and
# libjpeg-turbo-progs).
set -euo pipefail
cd "$(dirname "$0")/.."
art=model/picture/art

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT

# Colour at full resolution keeps flat shapes' edges clean, and a baseline
# JPEG decodes faster than a progressive one.
render_picture() {
	local name=$1 side=$2 folder=$3 quality=73,58
	# The pictures that new games take in turn are seen most, so they get more of the program's size.
	case $name in harbour | reef | fox | rocket | balloons | canal | toucan) quality=80,72 ;; esac
	rsvg-convert --width "$side" "$art/$name.svg" | pngtopnm |
		cjpeg -quality "$quality" -sample 1x1 -optimize >"$scratch"
	install -D -m 644 "$scratch" "$folder/$name.jpg"
}

if (($# == 0)); then
	mapfile -t pictures < <(basename -s .svg "$art"/*.svg)
	set -- icon "${pictures[@]}"
fi

for name; do
	if [[ $name == icon ]]; then
		rsvg-convert --width 256 ui/icon/icon.svg >"$scratch"
		install -m 644 "$scratch" ui/icon/icon.png
		# Android cuts the icon to a shape of its own, and guarantees only a central circle of 61% of the side.
		# So this version has no box, and a wide margin.
		echo '.box { display: none }' >"$scratch"
		rsvg-convert --stylesheet "$scratch" --background-color '#534FDE' --page-width 432 --page-height 432 \
			--width 256 --left 87 --top 88 --output ui/icon/android.png ui/icon/icon.svg
		continue
	fi
	render_picture "$name" 1600 "$art"
	render_picture "$name" 400 "$art/small"
done
