//go:build !android

#include <stdbool.h>
#include <xkbcommon/xkbcommon.h>
#include <xkbcommon/xkbcommon-compose.h>
#include "_cgo_export.h"

xkb_keysym_t __real_xkb_state_key_get_one_sym(struct xkb_state *, xkb_keycode_t);
enum xkb_compose_feed_result __real_xkb_compose_state_feed(struct xkb_compose_state *, xkb_keysym_t);
enum xkb_state_component __real_xkb_state_update_mask(struct xkb_state *, xkb_mod_mask_t, xkb_mod_mask_t, xkb_mod_mask_t,
	xkb_layout_index_t, xkb_layout_index_t, xkb_layout_index_t);

// For each press and release, Gio asks for the key's symbol and then feeds it to
// the table of accents, all on one goroutine. These pass from the one call to the other.
static xkb_keycode_t last_key;
static xkb_keysym_t last_symbol;
static bool composing;

uint32_t puzzlebox_plain_char(struct xkb_state *state, xkb_keycode_t key) {
	const xkb_keysym_t *symbols;
	xkb_layout_index_t layout = xkb_state_key_get_layout(state, key);
	int count = xkb_keymap_key_get_syms_by_level(xkb_state_get_keymap(state), key, layout, 0, &symbols);
	return count == 1 ? xkb_keysym_to_utf32(symbols[0]) : 0;
}

// The symbol gives a key its name. What the key types, Gio asks separately.
xkb_keysym_t __wrap_xkb_state_key_get_one_sym(struct xkb_state *state, xkb_keycode_t key) {
	last_key = key;
	last_symbol = __real_xkb_state_key_get_one_sym(state, key);
	if (composing) {
		return last_symbol; // IBus is sent this too, and must accent the layout's own letter
	}
	int ctrl = xkb_state_mod_name_is_active(state, XKB_MOD_NAME_CTRL, XKB_STATE_MODS_EFFECTIVE);
	xkb_keysym_t by_place = puzzleboxSymbolByPlace(state, key, xkb_keysym_to_utf32(last_symbol), ctrl);
	return by_place ? by_place : last_symbol;
}

// Accents go on the layout's own letters. Gio also feeds the release of a key,
// which would count as a second press and lose the accent.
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

// On Wayland Gio gives the active layout as all three parts of a sum, which picks the wrong one of three or more.
enum xkb_state_component __wrap_xkb_state_update_mask(struct xkb_state *state,
	xkb_mod_mask_t held, xkb_mod_mask_t latched, xkb_mod_mask_t locked,
	xkb_layout_index_t held_layout, xkb_layout_index_t latched_layout, xkb_layout_index_t locked_layout) {
	if (held_layout == locked_layout && latched_layout == locked_layout) {
		held_layout = latched_layout = 0;
	}
	return __real_xkb_state_update_mask(state, held, latched, locked, held_layout, latched_layout, locked_layout);
}
