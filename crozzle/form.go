package crozzle

import "strings"

// Field is one value of a configuration, as a form shows it.
type Field struct {
	Key      string // as in the file
	Label    string
	Section  string // "Points", "Limits", "Display" or "Other"
	Optional bool   // it may be left empty
	Value    string // as in the file, without quotes
	Fault    string // set by ConfigFromFields: a sentence, or ""
}

// Fields returns every value of the configuration, by section. Each minimum is
// followed by its maximum.
func (c Config) Fields() []Field {
	var fields []Field
	for _, s := range c.settings() {
		fields = append(fields, Field{
			Key: s.key, Label: s.label, Section: s.section, Optional: s.optional, Value: s.format(),
		})
	}
	return fields
}

// ConfigFromFields reads a form just as a file would be read, and sets or
// clears the Fault of each field. A key that the form leaves out is as in
// Classic. The Config may be used only if ok is true.
func ConfigFromFields(fields []Field) (config Config, ok bool) {
	byKey := map[string]*Field{}
	for i := range fields {
		fields[i].Fault = ""
		byKey[fields[i].Key] = &fields[i]
	}
	config = Classic()
	settings := config.settings()
	lines := make([]string, len(settings))
	for i, s := range settings {
		if byKey[s.key] == nil {
			byKey[s.key] = &Field{Value: s.format()}
		}
		field := byKey[s.key]
		value := strings.TrimSpace(strings.ReplaceAll(lineEndings.Replace(field.Value), "\n", " "))
		if strings.Contains(value, `"`) {
			field.Fault, value = "This cannot hold a double quote.", s.format()
		}
		lines[i] = strings.TrimSuffix(s.line(value), "\n")
	}

	var f faults
	config = readConfig(strings.Join(lines, "\n"), &f).config
	for _, problem := range f.listed {
		// Every key is there, so each fault has the line of its setting.
		key := settings[problem.Line-1].key
		if field := byKey[key]; field.Fault == "" {
			field.Fault = strings.NewReplacer(key+": the", "The", key, "This").Replace(problem.Message)
		}
	}
	for _, field := range byKey {
		if field.Fault != "" {
			return config, false
		}
	}
	return config, true
}
