package host

import (
	"errors"
	"io"
	"sync/atomic"

	"puzzlebox/ui/activity"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/x/explorer"
	"git.wow.st/gmp/jni"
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
		file, err := f.picker.CreateFile(name)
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

// removeOldFragment makes the explorer start afresh. A re-created Activity comes
// with a copy of the explorer's fragment, on finding which it uses its dead original.
// The copy must stay until now, as it takes the answer of a picker that was open.
func (f *files) removeOldFragment() (err error) {
	f.window.Run(func() {
		err = jni.Do(jni.JVMFor(app.JavaVM()), func(env jni.Env) error {
			java := javaCalls{env: env}
			activity := java.object(jni.Object(f.view.Load()), "getContext", "()Landroid/content/Context;")
			manager := java.object(activity, "getFragmentManager", "()Landroid/app/FragmentManager;")
			fragment := java.object(manager, "findFragmentByTag", "(Ljava/lang/String;)Landroid/app/Fragment;",
				jni.Value(jni.JavaString(env, "explorer_android_fragment")))
			if fragment != 0 {
				change := java.object(manager, "beginTransaction", "()Landroid/app/FragmentTransaction;")
				change = java.object(
					change,
					"remove",
					"(Landroid/app/Fragment;)Landroid/app/FragmentTransaction;",
					jni.Value(fragment),
				)
				java.void(change, "commitNowAllowingStateLoss")
			}
			return java.err
		})
	})
	return err
}

func cancelled(err error) error {
	if errors.Is(err, explorer.ErrUserDecline) {
		return activity.ErrCancelled
	}
	return err
}
