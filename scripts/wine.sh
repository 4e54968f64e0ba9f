#!/bin/bash
# Runs a command with Go set to build for Windows, and Wine to run the result:
#
#   scripts/wine.sh go test -exec wine ./model/store
#
# Wine 8 lacks four things that Go and Gio need. They are patched round, so what
# is built here is only for tests, and its window takes keys but not the mouse.
set -euo pipefail
cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebox-wine
export WINEPREFIX=$cache/prefix WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$cache"

# Go's runtime takes its random numbers from ProcessPrng.
random_library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -e $random_library ]]; then
	DISPLAY='' wineboot --init
	wineserver --wait
	x86_64-w64-mingw32-gcc -shared -o "$random_library" -x c - -ladvapi32 <<-'END'
		#include <windows.h>
		#include <ntsecapi.h>
		__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
	END
fi

# Gio gives up on a window unless touch and pointer input can be turned on. Now it
# does so only with REFUSE_WINDOW set, for the test of that. The copy's path
# stays the same, which keeps Go's build cache of use.
go mod download gioui.org
gio=$cache/gio-$(go list -m -f '{{.Version}}' gioui.org)
if [[ ! -d $gio ]]; then
	rm -rf "$gio.new"
	cp -r --no-preserve=mode "$(go list -m -f '{{.Dir}}' gioui.org)" "$gio.new"
	sed -E -i 's/(windows\.(RegisterTouchWindow|EnableMouseInPointer)\(.*err != nil) \{/\1 \&\& os.Getenv("REFUSE_WINDOW") != "" {/' \
		"$gio.new/app/os_windows.go"
	mv "$gio.new" "$gio"
fi
cp go.mod go.sum "$cache"
go mod edit -replace "gioui.org=$gio" "$cache/go.mod"

# os.RemoveAll must delete as it does on older file systems, or no test can remove its folder.
deleting=$(go env GOROOT)/src/internal/syscall/windows/at_windows.go
sed 's/^var TestDeleteatFallback bool$/& = true/' "$deleting" >"$cache/deleting.go"
# That way a folder lingers until its watcher has closed, so the test must try again.
retrying=$(go env GOROOT)/src/testing/testing_windows.go
sed 's/^func isWindowsRetryable(.*{$/& if errors.Is(err, syscall.ERROR_DIR_NOT_EMPTY) { return true };/' "$retrying" >"$cache/retrying.go"
# Wine reports a symbolic link as made, and makes none. With an error, the tests of links skip.
linking=$(go env GOROOT)/src/os/file_windows.go
sed 's/^func Symlink(.*{$/& return errors.New("Wine makes no symbolic links");/' "$linking" >"$cache/linking.go"
cat >"$cache/overlay.json" <<END
{"Replace": {"$deleting": "$cache/deleting.go", "$retrying": "$cache/retrying.go", "$linking": "$cache/linking.go"}}
END

GOFLAGS="$(go env GOFLAGS) -modfile=$cache/go.mod -overlay=$cache/overlay.json" GOOS=windows GOARCH=amd64 CGO_ENABLED=0 exec "$@"
