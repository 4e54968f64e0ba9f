package crozzle_test

import (
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

func TestListPastTheLimitIsRefused(t *testing.T) {
	f := pets(t)
	f[listFile] = []byte(strings.Repeat("AB,", crozzle.MaxWords+1))
	expect(t, "faults", codes(f.load(t)), []crozzle.Code{crozzle.CodeTooLarge})
}

func TestForm(t *testing.T) {
	fill := func(values map[string]string) (crozzle.Config, map[string]string) {
		fields := crozzle.Classic().Fields()
		for i, field := range fields {
			if value, ok := values[field.Key]; ok {
				fields[i].Value = value
			}
		}
		config, ok := crozzle.ConfigFromFields(fields)
		faults := map[string]string{}
		for _, field := range fields {
			if field.Fault != "" {
				faults[field.Key] = field.Fault
			}
		}
		expect(t, "ok", ok, len(faults) == 0)
		return config, faults
	}
	want := crozzle.Classic()
	want.PointsPerWord, want.WordPattern = 3, "a//b"
	config, _ := fill(map[string]string{"POINTS_PER_WORD": " 3 ", "WORD_REGEX_PATTERN": "a//b"})
	expect(t, "rules", config, want)

	_, faults := fill(map[string]string{
		"POINTS_PER_WORD": "", "MINIMUM_NUMBER_OF_GROUPS": "2", "STYLE": `"`, "RUNTIME_LIMIT": "1\nUPPERCASE=1",
	})
	expect(t, "faults", faults, map[string]string{
		"POINTS_PER_WORD":          "This has no value.",
		"MAXIMUM_NUMBER_OF_GROUPS": "This is 1, which is below the minimum of 2.",
		"STYLE":                    "This cannot hold a double quote.",
		"RUNTIME_LIMIT":            "This must be a whole number in plain digits, not “1 UPPERCASE=1”.",
	})
}
