package activity

// Post is to be replaced by Signal.
func (env *Env) Post(f func()) { env.Work.signal(f) }

// Go is to be replaced by Job.
func (env *Env) Go(work, done func()) {
	env.Work.start(&task{showProgress: func() {}, deliver: done}, work)
}

// HoldExit is to be replaced by Job.StartEssential.
func (env *Env) HoldExit() (release func()) {
	env.Work.holds++
	return func() { env.Work.holds-- }
}

// RunPosted is to be replaced by Work.Deliver.
func (env *Env) RunPosted() { env.Work.Deliver() }

// WaitForJobs is to be replaced by Work.Wait.
func (env *Env) WaitForJobs() { env.Work.Wait() }
