//go:build !android

package host

// #cgo pkg-config: x11
// #include <X11/XKBlib.h>
import "C"

import (
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"

	"gioui.org/app"
	"gioui.org/unit"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xinerama"
	"github.com/jezek/xgb/xproto"

	"puzzlebox/ui/icon"
)

// x11 controls the window through a second connection to the server, beside Gio's own.
type x11 struct {
	portable
	display      *C.Display
	conn         *xgb.Conn
	window, root xproto.Window
	hasXinerama  bool
	atoms        map[string]uint32
}

const (
	stateAtom         = "_NET_WM_STATE"
	maximisedVertAtom = "_NET_WM_STATE_MAXIMIZED_VERT"
	maximisedHorzAtom = "_NET_WM_STATE_MAXIMIZED_HORZ"
	fullScreenAtom    = "_NET_WM_STATE_FULLSCREEN"
)

func newX11(base portable, view app.X11ViewEvent) native {
	x := &x11{
		portable: base,
		display:  (*C.Display)(view.Display),
		window:   xproto.Window(view.Window),
		atoms:    map[string]uint32{},
	}
	// Without this a held key arrives as releases and presses.
	C.XkbSetDetectableAutoRepeat(x.display, C.True, nil)
	x.syncGio()

	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return &x.portable
	}
	x.conn, x.root, x.hasXinerama = conn, xproto.Setup(conn).DefaultScreen(conn).Root, xinerama.Init(conn) == nil
	xproto.ChangeWindowAttributes(conn, x.window, xproto.CwEventMask, []uint32{xproto.EventMaskStructureNotify})
	go x.setIcon(xproto.Atom(x.atom("_NET_WM_ICON")))
	go x.listen()
	return x
}

// syncGio waits until the server has handled Gio's requests, so that those of the second connection come after them.
func (x *x11) syncGio() { C.XSync(x.display, C.False) }

func (x *x11) listen() {
	for {
		event, err := x.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		x.changed()
	}
}

// wheelScale makes up for Gio's ten pixels a notch on X11, at any DPI.
func (x *x11) wheelScale(metric unit.Metric) float32 { return 6 * metric.PxPerDp }

func (x *x11) geometry() (geometry, bool) {
	attributes, attributesErr := xproto.GetWindowAttributes(x.conn, x.window).Reply()
	shape, shapeErr := xproto.GetGeometry(x.conn, xproto.Drawable(x.window)).Reply()
	content, contentErr := xproto.TranslateCoordinates(x.conn, x.window, x.root, 0, 0).Reply()
	if attributesErr != nil || shapeErr != nil || contentErr != nil {
		return geometry{}, false
	}
	state := x.property(x.window, stateAtom)
	in := func(name string) bool { return slices.Contains(state, x.atom(name)) }
	now := geometry{
		corner: image.Pt(int(content.DstX), int(content.DstY)), positioned: true,
		size: image.Pt(int(shape.Width), int(shape.Height)), metric: x.metric,
		maximised: in(maximisedVertAtom) && in(maximisedHorzAtom), fullScreen: in(fullScreenAtom),
	}
	// A move places the frame, so the content's corner would drift on each restart.
	if extents := x.property(x.window, "_NET_FRAME_EXTENTS"); len(extents) == 4 {
		left, right, top, bottom := int(extents[0]), int(extents[1]), int(extents[2]), int(extents[3])
		now.corner, now.frame = now.corner.Sub(image.Pt(left, top)), image.Pt(left+right, top+bottom)
	}
	return now, attributes.MapState == xproto.MapStateViewable
}

func (x *x11) workAreas() []image.Rectangle {
	// The window manager names one work area for all screens together, which is of use only if there is one.
	if screens := x.screens(); len(screens) > 1 {
		return screens
	}
	if area := x.property(x.root, "_NET_WORKAREA"); len(area) >= 4 {
		return []image.Rectangle{image.Rect(0, 0, int(area[2]), int(area[3])).Add(image.Pt(int(area[0]), int(area[1])))}
	}
	whole := xproto.Setup(x.conn).DefaultScreen(x.conn)
	return []image.Rectangle{image.Rect(0, 0, int(whole.WidthInPixels), int(whole.HeightInPixels))}
}

func (x *x11) screens() (screens []image.Rectangle) {
	if !x.hasXinerama {
		return nil
	}
	reply, err := xinerama.QueryScreens(x.conn).Reply()
	if err != nil {
		return nil
	}
	for _, s := range reply.ScreenInfo {
		screens = append(screens, image.Rect(0, 0, int(s.Width), int(s.Height)).Add(image.Pt(int(s.XOrg), int(s.YOrg))))
	}
	return screens
}

func (x *x11) move(corner image.Point) {
	x.configure(xproto.ConfigWindowX|xproto.ConfigWindowY, corner)
}

// resize bypasses Gio, which ignores a size that it believes the window has already, and may be out of date.
func (x *x11) resize(size image.Point) {
	x.configure(xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, size)
}

func (x *x11) configure(what uint16, value image.Point) {
	x.syncGio()
	xproto.ConfigureWindow(x.conn, x.window, what, []uint32{uint32(value.X), uint32(value.Y)})
	x.conn.Sync()
}

func (x *x11) setMaximised(on bool) {
	x.setState(on, x.atom(maximisedVertAtom), x.atom(maximisedHorzAtom))
}

func (x *x11) setFullScreen(on bool) { x.setState(on, x.atom(fullScreenAtom), 0) }

// setState bypasses Gio, which never learns that the user has left a state, and would set it again with each new title.
func (x *x11) setState(on bool, first, second uint32) {
	const remove, add, fromApplication = 0, 1, 1
	data := []uint32{remove, first, second, fromApplication, 0}
	if on {
		data[0] = add
	}
	message := xproto.ClientMessageEvent{
		Format: 32,
		Window: x.window,
		Type:   xproto.Atom(x.atom(stateAtom)),
		Data:   xproto.ClientMessageDataUnionData32New(data),
	}
	x.syncGio()
	xproto.SendEvent(x.conn, false, x.root,
		xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(message.Bytes()))
	x.conn.Sync()
}

func (x *x11) setIcon(property xproto.Atom) {
	const side = 128 // 256 would not fit in one request
	small := icon.Scaled(side)
	data := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, side), side)
	for i := range side * side {
		c, _ := color.NRGBAModel.Convert(small.RGBAAt(i%side, i/side)).(color.NRGBA)
		data = append(data, c.B, c.G, c.R, c.A)
	}
	const bits = 32
	count := uint32(len(data) / 4)
	xproto.ChangeProperty(x.conn, xproto.PropModeReplace, x.window, property, xproto.AtomCardinal, bits, count, data)
}

// atom returns the number for a name, or 0 if the connection is lost.
func (x *x11) atom(name string) uint32 {
	if x.atoms[name] == 0 {
		reply, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
		if err == nil && reply != nil {
			x.atoms[name] = uint32(reply.Atom)
		}
	}
	return x.atoms[name]
}

// property returns a property of 32-bit values, or nothing if the window lacks it.
func (x *x11) property(window xproto.Window, name string) []uint32 {
	const most = 32
	reply, err := xproto.GetProperty(x.conn, false, window, xproto.Atom(x.atom(name)), xproto.AtomAny, 0, most).Reply()
	if err != nil || reply == nil || reply.Format != 32 {
		return nil
	}
	values := make([]uint32, reply.ValueLen)
	for i := range values {
		values[i] = xgb.Get32(reply.Value[4*i:])
	}
	return values
}
