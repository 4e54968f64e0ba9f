package samples_test

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/samples"
)

func TestSamplesAreWhatTheyClaim(t *testing.T) {
	claims := []struct {
		valid bool
		files crozzle.FileState
	}{{true, crozzle.FileValid}, {false, crozzle.FileValid}, {false, crozzle.FileInvalid}}
	for i, sample := range samples.All {
		result, err := sample.Load(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if result.Valid() != claims[i].valid || len(result.Grid.Runs) < 5 {
			t.Errorf("%s has %d words and the faults %v", sample.Title, len(result.Grid.Runs), result.Problems)
		}
		for _, file := range result.Files {
			if file.State != claims[i].files {
				t.Errorf("%s is %v, want %v", file.Path, file.State, claims[i].files)
			}
		}
	}
}
