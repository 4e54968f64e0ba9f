package crozzle_test

import (
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

func TestCleanWords(t *testing.T) {
	for _, test := range []struct {
		text, words string
		unusable    []crozzle.Code
	}{
		{"cat, dog,, Hen.", "CAT DOG HEN", nil},
		{"cat dog hen", "CAT DOG HEN", nil},
		{"1. cat\r\n2) dog\r\n3\then\r\n", "CAT DOG HEN", nil},
		{"1. cat 2. dog 3. hen", "CAT DOG HEN", nil},
		{"• cat\n- dog\n* hen", "CAT DOG HEN", nil},
		{`"cat";“dog”;'hen'`, "CAT DOG HEN", nil},
		{"cat\nice cream\ndog", "CAT DOG", []crozzle.Code{crozzle.CodeBadWord}},
		{"cat,123,dog", "CAT DOG", []crozzle.Code{crozzle.CodeBadWord}},
		{"cat,don't,a,café,CAT,hippopotamus,dog", "CAT DOG", []crozzle.Code{
			crozzle.CodeBadWord, crozzle.CodeBadWord, crozzle.CodeBadWord, crozzle.CodeDuplicateWord, crozzle.CodeOverEdge,
		}},
	} {
		list, err := crozzle.CleanWords([]byte(test.text), crozzle.Classic(), 4, 8)
		must(t, err)
		expect(t, test.text, strings.Join(list.Words.All(), " "), test.words)
		expect(t, test.text, codes(&crozzle.Result{Problems: list.Unusable}), test.unusable)
	}
	if _, err := crozzle.CleanWords(pets(t)[rulesFile], crozzle.Classic(), 4, 8); err == nil {
		t.Error("a configuration was taken for a list")
	}
}

func TestPunctuationInAWordIsNamed(t *testing.T) {
	for word, reason := range map[string]string{"don't": "an apostrophe", "don’t": "an apostrophe", "yo-yo": "a hyphen", "why?": "“?”"} {
		list, err := crozzle.CleanWords([]byte("cat,dog,"+word), crozzle.Classic(), 4, 8)
		must(t, err)
		if len(list.Unusable) != 1 || !strings.Contains(list.Unusable[0].Message, reason) {
			t.Errorf("%s: %v", word, list.Unusable)
		}
	}
}

func TestListPastTheLimitIsRefused(t *testing.T) {
	f := pets(t)
	f[listFile] = []byte(strings.Repeat("AB,", crozzle.MaxWords+1))
	expect(t, "faults", codes(f.load(t)), []crozzle.Code{crozzle.CodeTooLarge})
	if _, err := crozzle.CleanWords(f[listFile], crozzle.Classic(), 4, 8); err == nil {
		t.Error("CleanWords took the list")
	}
}

// FuzzCleanWords checks that a cleaned list is a valid word list file.
func FuzzCleanWords(f *testing.F) {
	f.Add([]byte("1. cat\n2) “dog”; ice cream\t• hen. // note"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := crozzle.CleanWords(data, crozzle.Classic(), 10, 15)
		if err != nil || list.Words.Len() == 0 {
			return
		}
		set := pets(t)
		set[listFile] = list.Words.Text()
		expect(t, "state", set.load(t).Files[crozzle.SourceWordList].State, crozzle.FileValid)
	})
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
