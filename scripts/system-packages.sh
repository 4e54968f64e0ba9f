#!/bin/sh
# Installs the system packages that are missing for each job named: build, test, clipboard, web,
# windows, android or dist. Where it can't install them, it names them.
set -eu

# Each line is a Debian package, then how to tell on any system that it is there. Where there is apt, the
# package itself must be installed, unless it is a "program", which may come from anywhere.
needs() {
	case $1 in
	build) cat <<-END ;;
		gcc command cc
		libc6-dev command cc
		pkg-config command pkg-config
		libwayland-dev library wayland-client
		libx11-dev library x11
		libx11-xcb-dev library x11-xcb
		libxkbcommon-x11-dev library xkbcommon-x11
		libxcursor-dev library xcursor
		libxfixes-dev library xfixes
		libegl-dev library egl
		libgles-dev library glesv2
		libffi-dev library libffi
		libvulkan-dev library vulkan
		libgtk-3-dev library gtk+-3.0
		libasound2-dev library alsa
		libgl1-mesa-dri library egl
	END
	test) cat <<-END ;;
		xvfb command Xvfb
		xdotool command xdotool
		openbox command openbox
		wmctrl command wmctrl
		x11-utils command xprop
		x11-xkb-utils command setxkbmap
		xclip command xclip
		mesa-vulkan-drivers library vulkan
		sway command sway
		wtype command wtype
		grim command grim
		dbus-daemon command dbus-daemon
	END
	clipboard) cat <<-END ;;
		libgtk-4-dev library gtk4
		xwayland command Xwayland
	END
	web) cat <<-END ;;
		chromium program ${CHROMIUM:-chromium}
		nodejs program node
		npm program npm
		poppler-utils program pdftotext
	END
	windows) cat <<-END ;;
		wine command wine
		wine64 command wine
		gcc-mingw-w64-x86-64-win32 command x86_64-w64-mingw32-gcc
		xvfb command xvfb-run
		xauth command xauth
		openbox command openbox
		wmctrl command wmctrl
		libgl1 library gl
		libgl1-mesa-dri library egl
	END
	android) cat <<-END ;;
		clang command clang
		lld command ld.lld
		libc6-dev-arm64-cross command clang
		android-liblog-dev command clang
		android-platform-frameworks-native-headers command clang
		android-libnativehelper-dev command clang
	END
	dist) cat <<-END ;;
		dpkg-dev command dpkg-shlibdeps
		zip command zip
	END
	*) echo "unknown job: $1" >&2 && exit 2 ;;
	esac
}

has() { command -v "$1" >/dev/null; }

present() {
	if has apt-get && [ "$2" != program ]; then
		dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
	elif [ "$2" = library ]; then
		pkg-config --exists "$3" 2>/dev/null
	else
		has "$3"
	fi
}

# Windows and macOS need nothing beyond Go and, on macOS, Xcode's tools.
[ "$(uname)" = Linux ] || exit 0

missing=$(for job; do needs "$job"; done | while read -r package kind name; do
	present "$package" "$kind" "$name" || printf '%s ' "$package"
done)
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if has apt-get && { [ -z "$sudo" ] || has sudo; }; then
	echo "Installing $missing" >&2
	# shellcheck disable=SC2086 # one word a package
	$sudo apt-get update -qq &&
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing && exit 0
fi
echo "Please install these packages (as Debian names them), then try again: $missing" >&2
exit 1
