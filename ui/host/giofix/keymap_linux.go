//go:build !android

package giofix

/*
#cgo pkg-config: xkbcommon
#cgo LDFLAGS: -Wl,--wrap=xkb_state_key_get_one_sym -Wl,--wrap=xkb_compose_state_feed -Wl,--wrap=xkb_state_update_mask
#include <xkbcommon/xkbcommon.h>

uint32_t puzzlebox_plain_char(struct xkb_state *state, xkb_keycode_t key);
*/
import "C"

//export puzzleboxPlainKeys
func puzzleboxPlainKeys() bool { return plainKeys.Load() }

// puzzleboxSymbolByPlace is byPlace for C. The symbol of an ASCII character is its code.
//
//export puzzleboxSymbolByPlace
func puzzleboxSymbolByPlace(state *C.struct_xkb_state, key uint32, typed rune, ctrl bool) rune {
	active := func(keycode uint32) rune { return rune(C.puzzlebox_plain_char(state, C.xkb_keycode_t(keycode))) }
	return byPlace(active, key, typed, ctrl)
}
