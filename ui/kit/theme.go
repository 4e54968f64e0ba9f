// Package kit is what every screen is built from: the theme and the controls.
//
// Controls follow Gio's pattern: a short-lived value describes the control, and
// its Layout method is given the state that lasts from frame to frame.
// Everything here belongs to the frame's goroutine unless it says otherwise.
package kit

import (
	"image/color"
	"sync"

	"gioui.org/font"
	"gioui.org/font/opentype"
	"gioui.org/layout"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/unit"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

type (
	// Context is short for layout.Context.
	Context = layout.Context
	// Dimensions is short for layout.Dimensions.
	Dimensions = layout.Dimensions
)

// The spacing scale.
const (
	SpaceXS unit.Dp = 4
	SpaceS  unit.Dp = 8
	SpaceM  unit.Dp = 12
	SpaceL  unit.Dp = 16
	SpaceXL unit.Dp = 24
)

// Corner radii.
const (
	RadiusControl unit.Dp = 8
	RadiusPanel   unit.Dp = 14
)

// Palette is the app's colours. Every ink has a contrast of at least 4.5:1 on
// Window, Surface and Sunken, and each Tone's on its own Soft.
type Palette struct {
	Window  color.NRGBA // behind everything
	Surface color.NRGBA // bars, panels, menus
	Sunken  color.NRGBA // wells, tracks, quiet buttons
	Border  color.NRGBA
	Rule    color.NRGBA // dividers: like Border on Surface, but shows on a game's own background too

	Text     color.NRGBA
	Muted    color.NRGBA // secondary text
	Disabled color.NRGBA // what can't be used; the one ink below 4.5:1
	OnInk    color.NRGBA // text on a fill of Text or of a Tone's Ink

	Accent, Success, Warning, Danger Tone
}

// Tone is a colour with a meaning: an ink, and a soft fill to put it on.
type Tone struct{ Ink, Soft color.NRGBA }

var lightPalette = Palette{
	Window: RGB(0xF4F3F9), Surface: RGB(0xFFFFFF), Sunken: RGB(0xE8E6F2), Border: RGB(0xD8D5E6),
	Rule: Fade(RGB(0x1E1B4B), 0.32),
	Text: RGB(0x1E1B33), Muted: RGB(0x5A5672), Disabled: RGB(0xA29FB4), OnInk: RGB(0xFFFFFF),
	Accent:  Tone{RGB(0x4F46E5), RGB(0xE6E4FD)},
	Success: Tone{RGB(0x146C3C), RGB(0xDBF3E3)},
	Warning: Tone{RGB(0x8A4B00), RGB(0xFDEFCD)},
	Danger:  Tone{RGB(0xB42318), RGB(0xFDE5E2)},
}

var darkPalette = Palette{
	Window: RGB(0x18171F), Surface: RGB(0x24232F), Sunken: RGB(0x31303F), Border: RGB(0x403E51),
	Rule: RGB(0x403E51),
	Text: RGB(0xEFEDF8), Muted: RGB(0xB0ACC6), Disabled: RGB(0x6B6880), OnInk: RGB(0x17142E),
	Accent:  Tone{RGB(0xACA7FF), RGB(0x36336A)},
	Success: Tone{RGB(0x74DB9F), RGB(0x1B3D2C)},
	Warning: Tone{RGB(0xF8C66A), RGB(0x463413)},
	Danger:  Tone{RGB(0xFF9D94), RGB(0x4D2322)},
}

// featured returns the colours of a panel that stands out.
func featured(surface, sunken color.NRGBA) Palette {
	p := darkPalette
	p.Window, p.Surface, p.Sunken = surface, surface, sunken
	p.Text, p.Muted, p.Accent.Ink = RGB(0xFFFFFF), RGB(0xDAD7FF), RGB(0xFFFFFF)
	p.Success.Ink, p.Warning.Ink, p.Danger.Ink = RGB(0x8BF0B4), RGB(0xFFD479), RGB(0xFFD0CB)
	return p
}

var (
	lightFeatured = featured(RGB(0x3B32B8), RGB(0x4C44C8))
	darkFeatured  = featured(RGB(0x2C2868), RGB(0x3B3680))
)

// Theme is a window's colours, sizes and fonts.
type Theme struct {
	Palette
	// ReduceMotion turns animations and celebrations off.
	ReduceMotion bool
	// Touch selects the phone layout, with controls sized for a finger.
	Touch bool
	// WheelScale multiplies the distance that the system reports for a mouse wheel.
	WheelScale float32

	dark bool
	// shaper reads the fonts when they are first needed, which is while the graphics driver loads.
	shaper func() *text.Shaper
	stamps map[stampKey]stamp
	masks  map[maskKey]paint.ImageOp
}

// NewTheme returns the light theme.
func NewTheme() *Theme {
	return &Theme{
		Palette:    lightPalette,
		WheelScale: 1,
		shaper:     sync.OnceValue(newShaper),
		stamps:     map[stampKey]stamp{},
		masks:      map[maskKey]paint.ImageOp{},
	}
}

func newShaper() *text.Shaper {
	faces := []font.FontFace{parseFace(fonts.Regular, false), parseFace(fonts.Bold, true)}
	shaper := text.NewShaper(text.NoSystemFonts(), text.WithCollection(faces))
	// The first text with a new character sends the shaper through all its font substitutions, which is slow. Shaping
	// the usual characters here pays that once. Signs are shaped twice, as it treats those among letters as others.
	const letters, signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "0123456789 .,:+×·–…?'()"
	for _, face := range faces {
		style := text.Parameters{Font: face.Font, PxPerEm: fixed.I(int(bodySize)), MaxWidth: Unbounded}
		shaper.LayoutString(style, letters+signs)
		shaper.LayoutString(style, signs)
	}
	return shaper
}

func parseFace(data []byte, bold bool) font.FontFace {
	face, err := opentype.Parse(data)
	if err != nil {
		panic("embedded font: " + err.Error())
	}
	return font.FontFace{Font: inter(bold), Face: face}
}

func inter(bold bool) font.Font {
	if bold {
		return font.Font{Typeface: "Inter", Weight: font.Bold}
	}
	return font.Font{Typeface: "Inter"}
}

// Dark reports whether the dark palette is in use.
func (th *Theme) Dark() bool { return th.dark }

// SetDark chooses between the two palettes.
func (th *Theme) SetDark(dark bool) {
	th.dark, th.Palette = dark, lightPalette
	if dark {
		th.Palette = darkPalette
	}
}

// Featured returns the theme, for this frame, of a panel that stands out: light on indigo.
func (th *Theme) Featured() *Theme {
	panel := *th
	panel.Palette = lightFeatured
	if th.dark {
		panel.Palette = darkFeatured
	}
	return &panel
}

// ControlSize is the least height of a control, and the side of an icon button.
func (th *Theme) ControlSize() unit.Dp {
	if th.Touch {
		return 48
	}
	return 34
}
