package giofix

import "testing"

// rows makes a layout from what its three rows of letters type.
func rows(top, middle, bottom string) layout {
	keys := map[uint32]rune{}
	for first, row := range map[uint32]string{24: top, 38: middle, 52: bottom} {
		for i, char := range []rune(row) {
			keys[first+uint32(i)] = char
		}
	}
	return func(keycode uint32) rune { return keys[keycode] }
}

func TestKeysGoByPlaceOnlyWhereThereAreNoLatinLetters(t *testing.T) {
	var (
		russian = rows("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю.")
		greek   = rows(";ςερτυθιοπ[]", "ασδφγηξκλ", "ζχψωβνμ,./")
		hebrew  = rows("/'קראטוןםפ][", "שדגכעיחלךף,", "זסבהנמצתץ.")
		french  = rows("azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!")
		german  = rows("qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-")
		turkish = rows("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç.")
	)
	const one, q, w, y, i, bracket, m, slash, escape = 10, 24, 25, 29, 31, 34, 58, 61, 9
	tests := []struct {
		name        string
		layout      layout
		keycode     uint32
		typed, want rune
		ctrl        bool
	}{
		{name: "Russian letter", layout: russian, keycode: w, typed: 'ц', want: 'w'},
		{name: "Russian capital", layout: russian, keycode: w, typed: 'Ц', want: 'w'},
		{name: "Russian letter on a sign's key", layout: russian, keycode: bracket, typed: 'х'},
		{name: "the same with Ctrl", layout: russian, keycode: bracket, typed: 'х', ctrl: true, want: '['},
		{name: "Russian sign", layout: russian, keycode: slash, typed: '.', ctrl: true},
		{name: "Greek sign on a letter's key", layout: greek, keycode: q, typed: ';', want: 'q'},
		{name: "Hebrew sign on a letter's key", layout: hebrew, keycode: w, typed: '\'', want: 'w'},
		{name: "a digit of another script", layout: hebrew, keycode: one, typed: '۱', want: '1'},
		{name: "a key that types nothing", layout: russian, keycode: escape},
		{name: "an arrow on a virtual keyboard", layout: rows("", "", ""), keycode: one},
		{name: "French letter", layout: french, keycode: w, typed: 'z'},
		{name: "French sign on a letter's key", layout: french, keycode: m, typed: ','},
		{name: "German letter", layout: german, keycode: y, typed: 'z', ctrl: true},
		{name: "Turkish letter", layout: turkish, keycode: i, typed: 'ı'},
	}
	for _, test := range tests {
		if got := byPlace(test.layout, test.keycode, test.typed, test.ctrl); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
