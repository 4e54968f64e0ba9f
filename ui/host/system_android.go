package host

import (
	"fmt"
	"os"
	"time"
	_ "time/tzdata" // newer versions of Android keep theirs where Go may not look

	"gioui.org/app"
	"git.wow.st/gmp/jni"
)

// attach is never called on Android.
var attach attacher

// prepareProcess sets the time zone, which Go takes to be UTC on Android.
func prepareProcess() {
	err := jni.Do(jni.JVMFor(app.JavaVM()), func(env jni.Env) error {
		class := jni.FindClass(env, "java/util/TimeZone")
		zone, err := jni.CallStaticObjectMethod(
			env,
			class,
			jni.GetStaticMethodID(env, class, "getDefault", "()Ljava/util/TimeZone;"),
		)
		if err != nil {
			return err
		}
		java := javaCalls{env: env}
		name := java.object(zone, "getID", "()Ljava/lang/String;")
		if java.err != nil {
			return java.err
		}
		local, err := time.LoadLocation(jni.GoString(env, jni.String(name)))
		if err == nil {
			time.Local = local
		}
		return err
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlebox: the time zone is unknown:", err)
	}
}

// showError does nothing, as a message box needs a view. Standard error goes to the system's log.
func showError(string) {}

// javaCalls makes a chain of calls, up to the first that throws or returns null.
type javaCalls struct {
	env jni.Env
	err error
}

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
