package host

import (
	"errors"
	"io"
	"sync/atomic"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/x/explorer"
	"git.wow.st/gmp/jni"

	"puzzlebox/ui/activity"
)

// files shows Android's document picker.
type files struct {
	activity.StreamFiles
	window *app.Window
	picker *explorer.Explorer
	view   atomic.Uintptr
}

func newFiles(window *app.Window) *files {
	f := &files{window: window, picker: explorer.NewExplorer(window)}
	// Android filters by media type, and would hide files whose type it does not know.
	f.Choose = func() (io.ReadCloser, error) {
		if err := f.removeOldFragment(); err != nil {
			return nil, err
		}
		file, err := f.picker.ChooseFile()
		return file, cancelled(err)
	}
	f.Create = func(name string) (io.WriteCloser, error) {
		if err := f.removeOldFragment(); err != nil {
			return nil, err
		}
		file, err := f.picker.CreateFile(creatableName(name, hasMediaType))
		return file, cancelled(err)
	}
	return f
}

func (f *files) listen(e event.Event) {
	if e, ok := e.(app.AndroidViewEvent); ok {
		f.view.Store(e.View)
	}
	f.picker.ListenEvents(e)
}

// removeOldFragment makes the explorer start afresh. A re-created Activity comes with a copy of the explorer's
// fragment, and when the explorer finds that copy it uses the dead original. The copy cannot be removed any earlier,
// because it receives the answer of a picker that was open.
func (f *files) removeOldFragment() (err error) {
	const fragmentType, changeType = "Landroid/app/Fragment;", "Landroid/app/FragmentTransaction;"
	f.window.Run(func() {
		err = withJava(func(java *javaCalls) {
			activity := java.object(jni.Object(f.view.Load()), "getContext", "()Landroid/content/Context;")
			manager := java.object(activity, "getFragmentManager", "()Landroid/app/FragmentManager;")
			tag := java.text("explorer_android_fragment")
			fragment := java.object(manager, "findFragmentByTag", "(Ljava/lang/String;)"+fragmentType, tag)
			if fragment != 0 {
				change := java.object(manager, "beginTransaction", "()"+changeType)
				change = java.object(change, "remove", "("+fragmentType+")"+changeType, jni.Value(fragment))
				java.void(change, "commitNowAllowingStateLoss")
			}
		})
	})
	return err
}

// hasMediaType reports whether Android knows an extension, given without its dot.
func hasMediaType(extension string) (known bool) {
	_ = withJava(func(java *javaCalls) { // after an exception, the extension counts as unknown
		class := jni.FindClass(java.env, "android/webkit/MimeTypeMap")
		method := jni.GetStaticMethodID(java.env, class, "getSingleton", "()Landroid/webkit/MimeTypeMap;")
		types, _ := jni.CallStaticObjectMethod(java.env, class, method)
		const signature = "(Ljava/lang/String;)Ljava/lang/String;"
		known = java.object(types, "getMimeTypeFromExtension", signature, java.text(extension)) != 0
	})
	return known
}

func cancelled(err error) error {
	if errors.Is(err, explorer.ErrUserDecline) {
		return activity.ErrCancelled
	}
	return err
}
