package activity_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func returning(n int) activity.JobFunc[int] {
	return func(ctx context.Context, _ func(int)) (int, error) { return n, ctx.Err() }
}

func TestAFrameWaitsOnceForNewWork(t *testing.T) {
	env := &activity.Env{Work: activity.NewWork(func() {})}
	var quick, slow activity.Job[int]
	var results []int
	keep := func(n int, _ error) { results = append(results, n) }

	quick.Start(env, returning(1), keep)
	if len(results) > 0 {
		t.Error("the result came during Start")
	}
	if delivered := env.Work.AwaitQuick(time.Now().Add(time.Hour)); !delivered || len(results) != 1 {
		t.Errorf("quick work gave %v", results)
	}

	slow.Start(env, func(ctx context.Context, _ func(int)) (int, error) { <-ctx.Done(); return 2, nil }, keep)
	for _, patience := range []time.Duration{time.Second / 10, time.Hour} { // a second wait would never end
		if env.Work.AwaitQuick(time.Now().Add(patience)) {
			t.Error("slow work was delivered")
		}
	}
	slow.Stop()
	env.Work.Wait()
	if env.Work.BeginFrame(); !slices.Equal(results, []int{1, 2}) {
		t.Errorf("the results are %v", results)
	}
}

func TestAFrameDoesNotWaitForAJobThatWasSlowLastTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := &activity.Env{Work: activity.NewWork(func() {})}
		var job activity.Job[int]
		const quick, slow = time.Millisecond, time.Second
		for i, run := range []struct{ takes, frameWaits time.Duration }{
			{slow, 2 * time.Millisecond}, {slow, 0}, {quick, 0}, {quick, quick},
		} {
			began, deadline := time.Now(), env.Work.BeginFrame()
			job.Compute(env, func() int { time.Sleep(run.takes); return 0 }, func(int) {})
			env.Work.AwaitQuick(deadline)
			if waited := time.Since(began); waited != run.frameWaits {
				t.Errorf("for run %d the frame waited %v, want %v", i+1, waited, run.frameWaits)
			}
			env.Work.Wait()
		}
	})
}

func TestEssentialWorkIsNeverDroppedAndHoldsTheExit(t *testing.T) {
	app, env := uitest.Show(t, uitest.Desktop, uitest.Blank)
	var job activity.Job[int]
	var saved []int
	var keep func(int, error)
	keep = func(n int, err error) {
		if err == nil {
			saved = append(saved, n)
		}
		if n == 2 {
			job.StartEssential(env, returning(3), keep)
		}
	}
	cancelled := make(chan struct{})
	outlast := func(ctx context.Context, _ func(int)) (int, error) { <-cancelled; return 1, ctx.Err() }
	job.StartEssential(env, outlast, keep)
	job.Cancel()
	job.StartEssential(env, returning(2), keep)
	close(cancelled)
	app.Shell.Close()
	if slices.Sort(saved); !slices.Equal(saved, []int{1, 2, 3}) {
		t.Errorf("at the exit, %v were saved", saved)
	}
}

func TestResultsReachATestOnlyAtFixedPoints(t *testing.T) {
	app, env := uitest.Show(t, uitest.Desktop, uitest.Blank)
	var computed, started activity.Job[int]
	var arrived []string
	started.Start(env, returning(1), func(int, error) { arrived = append(arrived, "started") })
	computed.Compute(env, func() int { return 2 }, func(int) { arrived = append(arrived, "computed") })
	env.Signal(func() { arrived = append(arrived, "signal") })()
	env.Work.Wait()
	if app.Frames(3); !slices.Equal(arrived, []string{"computed"}) {
		t.Errorf("frames alone brought %v", arrived)
	}
	if app.Settle(); !slices.Equal(arrived, []string{"computed", "signal", "started"}) {
		t.Errorf("Settle brought %v", arrived)
	}
}
