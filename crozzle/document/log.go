package document

import (
	"fmt"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
)

// faultLog is what has been logged of a document's files.
type faultLog struct {
	faults Digest
	report.Logged
}

func faultsDigest(r *crozzle.Result) Digest {
	var text []byte
	for _, problem := range r.Problems {
		text = fmt.Appendln(text, problem.Source, problem.Message)
	}
	return textDigest(text)
}

// skipping treats the faults of some files as if they had been logged.
func (l faultLog) skipping(r *crozzle.Result) faultLog {
	if faults := faultsDigest(r); faults != l.faults {
		return faultLog{faults: faults}
	}
	return l
}

// LogFaults logs the faults of the files, unless those were the last to be logged.
// They go to a log in folder if the configuration's own can't be used.
func (d Document) LogFaults(folder string) Document {
	if d.files == nil {
		return d
	}
	if faults := faultsDigest(d.files); faults != d.log.faults {
		d.log = faultLog{faults, report.Log(d.files, time.Now(), func() (string, error) { return folder, nil })}
	}
	return d
}

// Logged says where LogFaults put the faults.
func (d Document) Logged() report.Logged { return d.log.Logged }
