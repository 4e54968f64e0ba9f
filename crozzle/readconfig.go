package crozzle

// configReader reads a configuration. What cannot be read stays as in Classic.
type configReader struct {
	*keyReader
	config Config
	read   map[string]token // the values that were read without a fault
}

func readConfig(text string, f *faults) *configReader {
	r := &configReader{keyReader: readKeys(text, configKeys, f), config: Classic(), read: map[string]token{}}
	for _, s := range r.config.settings() {
		value, ok := r.value(s.key, s.quoted)
		if !ok {
			continue
		}
		if s.parse != nil {
			if err := s.parse(value.text); err != nil {
				r.addf(value.at, CodeBadValue, "%s %v.", s.key, err)
				continue
			}
		}
		r.read[s.key] = value
	}
	r.checkLimits()
	r.readLetters()
	return r
}

func (r *configReader) checkLimits() {
	for _, l := range r.config.limits() {
		minimum, maximum := minimumPrefix+l.suffix, maximumPrefix+l.suffix
		_, hasMinimum := r.read[minimum]
		value, hasMaximum := r.read[maximum]
		if hasMinimum && hasMaximum && l.value.Min > l.value.Max {
			r.addf(value.at, CodeMinAboveMax, "%s is %d, which is below the minimum of %d.",
				maximum, l.value.Max, l.value.Min)
			delete(r.read, minimum)
			delete(r.read, maximum)
		}
	}
}

// listSize returns the limits on the size of the word list. One that could not be read does not limit it.
func (r *configReader) listSize() Range {
	size := zeroOrMore
	if _, ok := r.read[minimumPrefix+"NUMBER_OF_UNIQUE_WORDS"]; ok {
		size.Min = r.config.UniqueWords.Min
	}
	if _, ok := r.read[maximumPrefix+"NUMBER_OF_UNIQUE_WORDS"]; ok {
		size.Max = r.config.UniqueWords.Max
	}
	return size
}
