package sheet

import (
	"cmp"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/pkg/browser"

	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
)

// OpenInViewer hands a file's URL to the system. Tests replace it.
var OpenInViewer = browser.OpenURL

// saver writes a sheet to a file, and remembers the last for as long as it is up to date.
type saver struct {
	env   *activity.Env
	saved *activity.Target
}

func (s *saver) forget() { s.saved = nil }

func (s *saver) save(sheet *worksheet.Sheet, format worksheet.Format, name string, inputs []string) {
	if err := sheet.CheckFont(); err != nil && format.Name == worksheet.PDF.Name {
		s.env.Alert("The PDF can't be made", prose.Sentence(err))
		return
	}
	name = fileName(cmp.Or(name, sheet.Title)) + "." + format.Extensions[0]
	if near := cmp.Or(inputs...); near != "" {
		name = filepath.Join(filepath.Dir(near), name)
	}
	s.env.PickTarget(
		name,
		activity.Filter{Description: format.Name, Extensions: format.Extensions},
		func(target activity.Target) {
			if asked, known := worksheet.FormatOf(target.Name); known {
				format = asked
			}
			var err error
			release := s.env.HoldExit()
			s.env.Go(func() { err = write(target, sheet, format, inputs) }, func() {
				release()
				if err != nil {
					s.env.Alert("Saving has failed", prose.Sentence(err)).AppWide = true
					return
				}
				s.saved = &target
			})
		},
	)
}

func write(target activity.Target, sheet *worksheet.Sheet, format worksheet.Format, inputs []string) error {
	data, err := format.Encode(sheet)
	switch {
	case err != nil:
		return err
	case target.Path == "":
		return target.Write(data)
	default:
		return safefile.Write(target.Path, data, inputs...)
	}
}

// fileName drops what some system does not allow in a name.
func fileName(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`<>:"/\|?*`, r) })
	return cmp.Or(strings.Trim(strings.Join(words, " "), "."), "Worksheet")
}

func (s *saver) open() {
	path, err := filepath.Abs(s.saved.Path)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	// No job, as some systems do not return until the viewer is closed.
	go func() {
		if err == nil {
			err = OpenInViewer(address.String())
		}
		if err != nil {
			s.env.Post(func() {
				s.env.Alert("No viewer could be opened", "The file is "+prose.Printable(path)+". "+prose.Sentence(err))
			})
		}
	}()
}
