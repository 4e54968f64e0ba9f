// Package fonts embeds the Inter typeface, so that text looks the same
// everywhere and shows on a system with no fonts. OFL.txt is its licence.
package fonts

import _ "embed"

// Regular is for ordinary text, in OpenType format. It is Inter Medium, because
// Gio blends in linear light, which thins dark text at low resolutions.
//
//go:embed Inter-Medium.otf
var Regular []byte

// Bold is Inter Bold, in OpenType format.
//
//go:embed Inter-Bold.otf
var Bold []byte
