#!/bin/sh
# Builds dist/puzzlebox-VERSION.apk with gogio, or says what is missing for that.
set -eu
version=$1
sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}

exists() { [ -e "$1" ]; }
complete=true
lacks() {
	echo "Missing: $1" >&2
	complete=false
}

command -v javac >/dev/null || lacks "a Java development kit (javac), version 17 or later"
if [ -d "$sdk" ]; then
	exists "$sdk"/platforms/*/android.jar || lacks "an SDK platform: sdkmanager 'platforms;android-35'"
	exists "$sdk"/build-tools/*/d8* || lacks "the SDK's build tools: sdkmanager 'build-tools;35.0.0'"
	exists "${ANDROID_NDK_ROOT:-}/toolchains" || exists "$sdk"/ndk/*/toolchains || exists "$sdk/ndk-bundle" ||
		lacks "the NDK: sdkmanager 'ndk;27.2.12479018'"
else
	lacks "the Android SDK with a platform, build tools and the NDK: install it and set ANDROID_HOME to its folder"
fi
$complete || exit 1

# Android updates an app only from the key that first signed it, and uninstalling deletes the saves.
keystore=${ANDROID_KEYSTORE:-$HOME/.android/puzzlebox.keystore}
export GOGIO_SIGNPASS="${ANDROID_KEYSTORE_PASSWORD:-android}"
if [ -z "${ANDROID_KEYSTORE:-}" ] && [ ! -e "$keystore" ]; then
	mkdir -p "$(dirname "$keystore")"
	(umask 077 && keytool -genkeypair -keystore "$keystore" -storepass:env GOGIO_SIGNPASS -alias puzzlebox \
		-keyalg RSA -keysize 2048 -validity 10000 -dname CN=Puzzlebox)
	echo "Made the key $keystore. Keep it: no other can sign an update." >&2
fi

# Android orders releases by one number: 1.2.3 is 10203.
code=$(echo "$version" | awk -F. '{ print $1 * 10000 + $2 * 100 + $3 }')
mkdir -p dist
# gogio asks for the network permission by itself, as the program imports net.
# From target 36, Android no longer makes the call by which Gio hears of Back.
ANDROID_HOME=$sdk go run gioui.org/cmd/gogio@v0.10.0 -target android -arch arm64,arm,amd64 -minsdk 24 -targetsdk 35 \
	-appid app.puzzlebox.games -name Puzzlebox -version "$version.$code" -icon ui/icon/android.png \
	-signkey "$keystore" -o "dist/puzzlebox-$version.apk" .
echo "dist/puzzlebox-$version.apk"
