//go:build !android

#include <stdbool.h>
#include <xkbcommon/xkbcommon.h>
#include <xkbcommon/xkbcommon-compose.h>
#include "_cgo_export.h"

xkb_keysym_t __real_xkb_state_key_get_one_sym(struct xkb_state *, xkb_keycode_t);
enum xkb_compose_feed_result __real_xkb_compose_state_feed(struct xkb_compose_state *, xkb_keysym_t);
enum xkb_state_component __real_xkb_state_update_mask(struct xkb_state *, xkb_mod_mask_t, xkb_mod_mask_t,
	xkb_mod_mask_t, xkb_layout_index_t, xkb_layout_index_t, xkb_layout_index_t);

// For each press and release, Gio asks for the key's symbol and then feeds it to the compose table, which combines
// accents, all on one goroutine. These variables carry the real symbol from the first call to the second.
static xkb_keycode_t last_key;
static xkb_keysym_t last_symbol;
static bool composing;

uint32_t puzzlebox_plain_char(struct xkb_state *state, xkb_keycode_t key) {
	const xkb_keysym_t *symbols;
	xkb_layout_index_t layout = xkb_state_key_get_layout(state, key);
	int count = xkb_keymap_key_get_syms_by_level(xkb_state_get_keymap(state), key, layout, 0, &symbols);
	return count == 1 ? xkb_keysym_to_utf32(symbols[0]) : 0;
}

// plain_symbol returns the symbol that a key has with no modifier but Num Lock.
static xkb_keysym_t plain_symbol(struct xkb_state *state, xkb_keycode_t key) {
	struct xkb_keymap *keymap = xkb_state_get_keymap(state);
	xkb_mod_mask_t num_lock = 1u << xkb_keymap_mod_get_index(keymap, XKB_MOD_NAME_NUM);
	num_lock &= xkb_state_serialize_mods(state, XKB_STATE_MODS_EFFECTIVE);
	struct xkb_state *plain = xkb_state_new(keymap);
	__real_xkb_state_update_mask(plain, 0, 0, num_lock, 0, 0, xkb_state_key_get_layout(state, key));
	xkb_keysym_t symbol = __real_xkb_state_key_get_one_sym(plain, key);
	xkb_state_unref(plain);
	return symbol;
}

// Gio names a key after this symbol. It asks separately what the key types, so that is unaffected.
xkb_keysym_t __wrap_xkb_state_key_get_one_sym(struct xkb_state *state, xkb_keycode_t key) {
	last_key = key;
	last_symbol = puzzleboxPlainKeys() ? plain_symbol(state, key) : __real_xkb_state_key_get_one_sym(state, key);
	if (composing) {
		return last_symbol; // IBus is sent this too, and must accent the layout's own letter
	}
	uint32_t typed = xkb_keysym_to_utf32(last_symbol);
	if (puzzleboxPlainKeys() && last_symbol >= XKB_KEY_dead_grave && last_symbol <= XKB_KEY_dead_greek) {
		typed = last_symbol = XKB_KEY_acute; // in a game, an accent's key is an ordinary key
	}
	bool ctrl = xkb_state_mod_name_is_active(state, XKB_MOD_NAME_CTRL, XKB_STATE_MODS_EFFECTIVE) > 0;
	xkb_keysym_t by_place = puzzleboxSymbolByPlace(state, key, typed, ctrl);
	return by_place ? by_place : last_symbol;
}

// The compose table must get the real symbol, so that an accent goes on the layout's own letter. Gio also feeds it the
// release of a key, which would count as a second press and lose the accent.
enum xkb_compose_feed_result __wrap_xkb_compose_state_feed(struct xkb_compose_state *state, xkb_keysym_t renamed) {
	static bool held_in_sequence[256];
	bool *held = &held_in_sequence[last_key % 256];
	if (*held) {
		*held = false;
		return XKB_COMPOSE_FEED_IGNORED;
	}
	enum xkb_compose_feed_result result = __real_xkb_compose_state_feed(state, last_symbol);
	enum xkb_compose_status status = xkb_compose_state_get_status(state);
	composing = status == XKB_COMPOSE_COMPOSING;
	*held = result == XKB_COMPOSE_FEED_ACCEPTED && (composing || status == XKB_COMPOSE_COMPOSED);
	return result;
}

// On Wayland, Gio passes the active layout as the held, the latched and the locked one. XKB adds the three, and so
// picks the wrong layout for a user who has three or more.
enum xkb_state_component __wrap_xkb_state_update_mask(struct xkb_state *state,
	xkb_mod_mask_t held, xkb_mod_mask_t latched, xkb_mod_mask_t locked,
	xkb_layout_index_t held_layout, xkb_layout_index_t latched_layout, xkb_layout_index_t locked_layout) {
	if (held_layout == locked_layout && latched_layout == locked_layout) {
		held_layout = latched_layout = 0;
	}
	return __real_xkb_state_update_mask(state, held, latched, locked, held_layout, latched_layout, locked_layout);
}
