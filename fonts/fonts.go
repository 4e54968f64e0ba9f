// Package fonts embeds the Inter typeface, so that text looks the same
// everywhere and shows on a system with no fonts. OFL.txt is its licence.
package fonts

import _ "embed"

// Regular is Inter Regular, in OpenType format.
//
//go:embed Inter-Regular.otf
var Regular []byte

// SemiBold is Inter SemiBold, in OpenType format.
//
//go:embed Inter-SemiBold.otf
var SemiBold []byte
