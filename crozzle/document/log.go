package document

import (
	"fmt"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
)

// faultLog is what has been logged of a document's files.
type faultLog struct {
	faults digest
	report.Logged
}

func faultsDigest(r *crozzle.Result) digest {
	var text []byte
	for _, problem := range r.Problems {
		text = fmt.Appendln(text, problem.Source, problem.Message)
	}
	return textDigest(text)
}

// skipping treats some faults as logged. Those of the user's own unfinished grid are no news.
func (l faultLog) skipping(r *crozzle.Result) faultLog {
	if faults := faultsDigest(r); faults != l.faults {
		return faultLog{faults: faults}
	}
	return l
}

// LogFaults logs the faults of the files, unless those were the last to be logged.
// They go to a log in folder if the configuration's own can't be used.
func (d Document) LogFaults(folder string) Document {
	if d.read == nil {
		return d
	}
	if faults := faultsDigest(d.read.result); faults != d.log.faults {
		d.log = faultLog{faults, report.Log(d.read.result, time.Now(), func() (string, error) { return folder, nil })}
	}
	return d
}

// Logged says where LogFaults put the faults.
func (d Document) Logged() report.Logged { return d.log.Logged }
