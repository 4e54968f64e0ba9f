package crozzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"puzzlebox/model/fetch"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// Loader reads crozzles. The zero value reads from the disk and fetches nothing.
type Loader struct {
	Open         Opener // nil for the disk; with any other, a Result has no LogPath
	AllowNetwork bool   // the user has agreed to fetch the URLs that the crozzle names
}

// Load reads a crozzle file and the two files that it names, or a zip of the
// three, and checks them.
// It fails only if the named file itself cannot be read or ctx ends; every
// other fault is in the Result.
func (l Loader) Load(ctx context.Context, name string) (*Result, error) {
	data, found, err := l.read(name)
	if err != nil {
		return nil, err
	}
	if isZip(data) {
		return l.loadZip(ctx, File{Name: name, Path: found}, data)
	}
	return l.load(ctx, File{Name: name, Path: found}, data)
}

// Unreadable returns the Result for a file that Load failed on, for a report
// that must account for every file.
func Unreadable(name string, err error) *Result {
	main := newPart(SourceCrozzle, File{Name: name, Path: name, State: FileUnreadable, Faults: 1})
	main.reportUnreadable(cmp.Or(errors.Unwrap(err), err))
	result := layOut(Puzzle{Config: Classic()})
	result.Files = [3]File{main.File, {State: FileUnnamed}, {State: FileUnnamed}}
	result.include(&main.faults)
	return result
}

// LoadConfig reads a configuration file alone. The Config may be used only if
// there are no problems.
func (l Loader) LoadConfig(name string) (Config, []Problem, error) {
	data, found, err := l.read(name)
	if err != nil {
		return Config{}, nil, err
	}
	config, problems := ParseConfig(found, data)
	return config, problems, nil
}

// ParseConfig is LoadConfig for a file that is already in memory.
func ParseConfig(name string, data []byte) (Config, []Problem) {
	part := newPart(SourceConfiguration, File{Path: name})
	config := Classic()
	part.setContent(data)
	if part.hasText {
		config = readConfig(part.text, &part.faults).config
	}
	return config, part.sorted()
}

func (l Loader) opener() Opener {
	if l.Open == nil {
		return OpenDisk
	}
	return l.Open
}

// read reads a file that the user named.
func (l Loader) read(name string) ([]byte, string, error) {
	data, found, err := l.opener().Read(name)
	if err != nil {
		return nil, "", readError(name, err)
	}
	return data, found, nil
}

func readError(name string, err error) error {
	return fmt.Errorf("cannot read %s: %w", prose.Printable(name), safefile.Cause(err))
}

// part is one of the three files while it is being read.
type part struct {
	File
	faults
	// hasText is set once the file has been read, and found to be of the right kind.
	hasText bool
}

func newPart(source Source, file File) *part {
	return &part{File: file, faults: faults{source: source, file: file.Path}}
}

// setContent decodes the file's bytes, unless it is the wrong kind of file.
func (p *part) setContent(data []byte) {
	text := decode(data)
	p.sum = checksum(data)
	reason := wrongKind(data, text, p.source)
	if reason == "" && p.source == SourceWordList && isOtherList(text) {
		reason = otherFormat(SourceWordList)
	}
	if reason != "" {
		p.addf(position{}, CodeWrongKind, "%s", reason)
		return
	}
	p.text, p.hasText = text, true
}

func (l Loader) load(ctx context.Context, file File, data []byte) (*Result, error) {
	main := newPart(SourceCrozzle, file)
	config := newPart(SourceConfiguration, File{State: FileUnnamed})
	list := newPart(SourceWordList, File{State: FileUnnamed})
	puzzle := Puzzle{Config: Classic()}
	var where sourceMap
	logName := ""

	main.setContent(data)
	if main.hasText {
		reader := readCrozzle(main.text, &main.faults)
		spelling, listSize := speller{}, zeroOrMore
		l.readCompanion(ctx, config, file.Path, reader.fileName(keyConfigFile))
		if config.hasText {
			rules := readConfig(config.text, &config.faults)
			puzzle.Config, spelling, listSize = rules.config, rules.config.speller(), rules.listSize()
			logName = strings.TrimSpace(rules.read[keyLogFile].text)
		}
		l.readCompanion(ctx, list, file.Path, reader.fileName(keyWordListFile))
		if list.hasText {
			puzzle.Words = readWordList(ctx, list.text, spelling, listSize, &list.faults)
		}
		// The pattern is not applied to placed words. One that breaks it is already reported as not in the list.
		reader.readPlacements(&puzzle, speller{letters: spelling.letters})
		where = reader.where
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	result := layOut(puzzle)
	result.onDisk = l.Open == nil
	path := resolve(config.Path, logName)
	if result.onDisk && logName != "" && !config.Remote && !onOtherMachine(file.Path, path) {
		result.LogPath = path
	}
	for _, p := range []*part{main, config, list} {
		p.Faults = p.count()
		if p.Faults > 0 && p.State == FileValid {
			p.State = FileInvalid
		}
		result.Files[p.source] = p.File
		result.include(&p.faults)
	}
	if result.FilesValid() {
		result.checkRules(where)
	}
	return result, nil
}

// readCompanion reads the configuration or the word list into p. from is the path of the crozzle file that names it.
func (l Loader) readCompanion(ctx context.Context, p *part, from, name string) {
	if name == "" {
		return
	}
	p.File = File{Name: name, Path: name, Remote: true}
	if !fetch.IsURL(name) {
		p.Path = resolve(from, name)
		p.Remote = onOtherMachine(from, p.Path)
	}
	var data []byte
	var err error
	switch {
	case len(name) > maxNameLength:
		p.Name, p.Path = clip(name), clip(p.Path)
		err = errors.New("its name is too long")
	case p.Remote && !l.AllowNetwork:
		p.State = FileNeedsNetwork
	case fetch.IsURL(name):
		data, err = fetch.Get(ctx, name, MaxFileSize)
	default:
		data, p.Path, err = l.opener().Read(p.Path)
	}
	p.file = p.Path

	noun := p.source.Noun()
	switch {
	case p.State == FileNeedsNetwork:
		p.addf(position{}, CodeNeedsNetwork, "The %s is on the network, and is fetched only if you allow it.", noun)
	case errors.Is(err, fs.ErrNotExist):
		p.State = FileMissing
		const format = "The %s “%s” was not found. Put it there, or correct its name in the crozzle file."
		p.addf(position{}, CodeMissingFile, format, noun, name)
	case err != nil:
		p.reportUnreadable(err)
	default:
		p.setContent(data)
	}
}

func (p *part) reportUnreadable(err error) {
	p.State = FileUnreadable
	code := CodeUnreadableFile
	if errors.Is(err, ErrTooLarge) || errors.Is(err, fetch.ErrTooLarge) {
		code = CodeTooLarge
	}
	p.addf(position{}, code, "The %s cannot be read: %v.", p.source.Noun(), safefile.Cause(err))
}

// maxNameLength is more than any path or usual URL needs.
const maxNameLength = 4096
