#!/bin/bash
# Installs an APK in the running emulator, opens Home and each game, and leaves
# screenshots and the log in a folder. The emulator's image must allow 'adb root'.
#
#   scripts/android-emulator.sh dist/puzzlebox-*.apk screenshots
set -euo pipefail
apk=$1 out=$2
id=app.puzzlebox.games
settings=/data/data/$id/files/puzzlebox/settings.json
mkdir -p "$out"
trap 'adb logcat -d >"$out/log.txt"' EXIT

launch() {
	adb shell am force-stop $id
	adb shell am start -W -n $id/org.gioui.GioActivity
}

# shoot gives the app time to draw, and fails if it has died instead.
shoot() {
	sleep 5
	adb shell pidof $id
	adb exec-out screencap -p >"$out/$1.png"
}

adb root
adb wait-for-device
adb install -r "$apk"
adb logcat -c
launch
shoot home

# The app opens where it was closed, which is surer than tapping a card.
owner=$(adb shell stat -c %u:%g /data/data/$id | tr -d '\r')
for game in corners twins picture tetrix crozzle crosswords; do
	adb shell am force-stop $id
	echo "{\"version\":1,\"data\":{\"zoom\":100,\"game\":\"$game\"}}" >"$out/settings.json"
	adb push "$out/settings.json" $settings
	adb shell "chown $owner $settings && restorecon $settings"
	launch
	shoot $game
done
rm "$out/settings.json"

# Each of these re-creates the Activity, which the process must outlive.
process=$(adb shell pidof $id)
adb shell cmd uimode night yes
shoot night
adb shell settings put system font_scale 1.5
shoot large-text
test "$(adb shell pidof $id)" = "$process"
