package host

import (
	"fmt"
	"os"
	"time"

	"gioui.org/app"
	"git.wow.st/gmp/jni"
)

// prepareProcess sets the time zone for logs, which Go takes to be UTC on Android.
func prepareProcess() { time.Local = currentZone() }

func newPlatform(w *window, _ bool) platform {
	return &android{gio: w.gio, shell: w.shell, nightMode: nightMode}
}

func nightMode() (night bool) {
	const nightMask, nightYes = 0x30, 0x20 // Configuration.UI_MODE_NIGHT_MASK and UI_MODE_NIGHT_YES
	err := withJava(func(java *javaCalls) {
		resources := java.object(jni.Object(app.AppContext()), "getResources", "()Landroid/content/res/Resources;")
		if config := java.object(resources, "getConfiguration", "()Landroid/content/res/Configuration;"); config != 0 {
			field := jni.GetFieldID(java.env, jni.GetObjectClass(java.env, config), "uiMode", "I")
			night = jni.GetIntField(java.env, config, field)&nightMask == nightYes
		}
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlebox: the system's theme is unknown:", err)
	}
	return night
}

// showError does nothing, as a message box needs a view. Standard error goes to the system's log.
func showError(string) {}

// javaCalls makes a chain of calls to Java. Once one has thrown or returned null, the rest do nothing.
type javaCalls struct {
	env jni.Env
	err error
}

// withJava runs calls on a thread that is attached to the Java machine, and returns the first exception.
func withJava(calls func(*javaCalls)) error {
	return jni.Do(jni.JVMFor(app.JavaVM()), func(env jni.Env) error {
		java := javaCalls{env: env}
		calls(&java)
		return java.err
	})
}

func (j *javaCalls) text(text string) jni.Value { return jni.Value(jni.JavaString(j.env, text)) }

func (j *javaCalls) object(receiver jni.Object, method, signature string, args ...jni.Value) (result jni.Object) {
	if j.err == nil && receiver != 0 {
		result, j.err = jni.CallObjectMethod(j.env, receiver, j.method(receiver, method, signature), args...)
	}
	return result
}

func (j *javaCalls) void(receiver jni.Object, method string) {
	if j.err == nil && receiver != 0 {
		j.err = jni.CallVoidMethod(j.env, receiver, j.method(receiver, method, "()V"))
	}
}

func (j *javaCalls) method(receiver jni.Object, name, signature string) jni.MethodID {
	return jni.GetMethodID(j.env, jni.GetObjectClass(j.env, receiver), name, signature)
}
