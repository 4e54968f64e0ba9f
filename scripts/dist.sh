#!/bin/bash
# Builds the release files in dist/: a .deb and a tar.gz for this machine's Linux,
# and a zip for 64-bit Windows.
set -euo pipefail
umask 022
version=$1
out=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work" rsrc_windows_amd64.syso' EXIT
mkdir -p "$out"

manual() {
	mkdir -p "$1"
	cp -r README.md CHANGELOG.md docs "$1"
}

# linux_tree lays the program out as it goes under /usr or ~/.local.
linux_tree() {
	go build -trimpath -ldflags '-s -w' -o "$1/bin/puzzlebox" .
	install -D -m 644 scripts/packaging/puzzlebox.desktop "$1/share/applications/puzzlebox.desktop"
	install -D -m 644 ui/icon/icon.png "$1/share/icons/hicolor/256x256/apps/puzzlebox.png"
	install -D -m 644 ui/icon/icon.svg "$1/share/icons/hicolor/scalable/apps/puzzlebox.svg"
	manual "$1/share/doc/puzzlebox"
	scripts/licences.sh >"$1/share/doc/puzzlebox/copyright"
}

linux() {
	local root=$work/deb architecture libraries
	architecture=$(dpkg --print-architecture)
	linux_tree "$root/usr"
	local name=puzzlebox-$version-linux-$architecture
	tar -C "$root" --owner=0 --group=0 --transform "s|^usr|$name|" -czf "$out/$name.tar.gz" usr

	# dpkg-shlibdeps insists on a source package around it.
	mkdir -p "$work/debian" "$root/DEBIAN"
	touch "$work/debian/control"
	libraries=$(cd "$work" && dpkg-shlibdeps -O deb/usr/bin/puzzlebox 2>/dev/null)
	# libgles2 and Mesa's drivers are loaded at run time, where dpkg-shlibdeps can't see them. It does find ALSA, which
	# needs a plug-in to reach a sound server. pipewire-alsa comes second, as installing it would bring in that server.
	cat >"$root/DEBIAN/control" <<-END
		Package: puzzlebox
		Version: $version
		Architecture: $architecture
		Maintainer: The Puzzlebox authors
		Section: games
		Priority: optional
		Installed-Size: $(du -sk "$root/usr" | cut -f1)
		Depends: ${libraries#shlibs:Depends=}, libgles2
		Recommends: libasound2-plugins | pipewire-alsa, libgl1-mesa-dri, xdg-utils
		Description: five puzzles and a maker of crosswords
		 Corners, Twins, Picture Puzzle, Tetrix, Crozzle and Crosswords, with commands
		 that print crosswords, check and generate crozzles and solve sliding puzzles.
	END
	dpkg-deb --root-owner-group --build "$root" "$out/puzzlebox_${version}_$architecture.deb" >/dev/null
}

windows() {
	local name=puzzlebox-$version-windows-amd64
	go run github.com/tc-hib/go-winres@v0.3.3 simply --arch amd64 --icon ui/icon/icon.png --manifest gui \
		--product-name Puzzlebox --file-description Puzzlebox --product-version "$version" --file-version "$version"
	local -x GOOS=windows GOARCH=amd64 CGO_ENABLED=0
	# A double click starts the .exe, which has no console. A shell prefers the
	# .com of the same name, so commands print, are waited for and set a status.
	go build -trimpath -ldflags '-s -w -H windowsgui' -o "$work/$name/puzzlebox.exe" .
	go build -trimpath -ldflags '-s -w' -o "$work/$name/puzzlebox.com" .
	manual "$work/$name"
	scripts/licences.sh >"$work/$name/LICENCES.txt"
	rm -f "$out/$name.zip"
	(cd "$work" && zip -qr "$out/$name.zip" "$name")
}

linux
windows
ls "$out"
