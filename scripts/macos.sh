#!/bin/bash
# Builds dist/puzzlebox-VERSION-macos.zip, with an app for both kinds of Mac. It needs a Mac with Xcode's tools.
set -euo pipefail
version=$1
if [[ $(uname) != Darwin ]]; then
	echo "The app can be built only on a Mac." >&2
	exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$work/puzzlebox-$version-macos
contents=$folder/Puzzlebox.app/Contents
mkdir -p dist "$contents/MacOS" "$contents/Resources" "$work/icon.iconset"

export MACOSX_DEPLOYMENT_TARGET=12.0 # the oldest that Go runs on
for architecture in arm64 amd64; do
	GOARCH=$architecture CGO_ENABLED=1 go build -trimpath -ldflags '-s -w' -o "$work/$architecture" .
done
lipo -create -output "$contents/MacOS/puzzlebox" "$work/arm64" "$work/amd64"

for side in 16 32 128 256; do
	sips --resampleWidth $side ui/icon/icon.png --out "$work/icon.iconset/icon_${side}x$side.png" >/dev/null
done
iconutil --convert icns --output "$contents/Resources/puzzlebox.icns" "$work/icon.iconset"
sed "s/VERSION/$version/" scripts/packaging/Info.plist >"$contents/Info.plist"
plutil -lint "$contents/Info.plist"
# Signed by nobody, which is the least that a Mac with Apple's processor will run.
codesign --force --sign - "$folder/Puzzlebox.app"
"$contents/MacOS/puzzlebox" --version

cp -R README.md CHANGELOG.md docs "$folder"
scripts/licences.sh >"$folder/LICENCES.txt"
ditto -c -k --keepParent "$folder" "dist/puzzlebox-$version-macos.zip"
echo "dist/puzzlebox-$version-macos.zip"
