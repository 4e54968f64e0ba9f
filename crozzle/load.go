package crozzle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"puzzlebox/model/fetch"
)

// Loader reads crozzles. The zero value reads from the disk and fetches nothing.
type Loader struct {
	Open         Opener // nil means OpenDisk
	AllowNetwork bool   // the user has agreed to fetch the URLs that the crozzle names
}

// Load reads a crozzle file and the two files that it names, and checks them.
// It fails only if the named file itself cannot be read or ctx ends; every
// other fault is in the Result.
func (l Loader) Load(ctx context.Context, name string) (*Result, error) {
	data, found, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return l.load(ctx, File{Name: name, Path: found}, data)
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
	if part.accept(data) {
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
	data, found, err := l.opener().read(name)
	if err != nil {
		return nil, "", fmt.Errorf("cannot read %s: %w", Printable(name), cause(err))
	}
	return data, found, nil
}

// part is one of the three files while it is being read.
type part struct {
	File
	faults
}

func newPart(source Source, file File) *part {
	return &part{file, faults{source: source, file: file.Path}}
}

// accept takes the file's bytes, and reports whether it is of the right kind.
func (p *part) accept(data []byte) bool {
	text := decode(data)
	if reason := wrongKind(data, text, p.source); reason != "" {
		p.addf(position{}, CodeWrongKind, "%s", reason)
		return false
	}
	p.text = text
	return true
}

func (l Loader) load(ctx context.Context, file File, data []byte) (*Result, error) {
	main := newPart(SourceCrozzle, file)
	config := newPart(SourceConfiguration, File{State: FileUnnamed})
	list := newPart(SourceWordList, File{State: FileUnnamed})
	puzzle := Puzzle{Config: Classic()}
	var where sourceMap

	if main.accept(data) {
		reader := readCrozzle(main.text, &main.faults)
		spelling, listSize := speller{}, zeroOrMore
		if l.readCompanion(ctx, config, file.Path, reader.fileName(keyConfigFile)) {
			rules := readConfig(config.text, &config.faults)
			puzzle.Config, spelling, listSize = rules.config, rules.config.speller(), rules.listSize()
		}
		if l.readCompanion(ctx, list, file.Path, reader.fileName(keyWordListFile)) {
			puzzle.Words = readWordList(ctx, list.text, spelling, listSize, &list.faults)
		}
		// The pattern is for the list: a placed word that breaks it is not in the list.
		reader.readPlacements(&puzzle, speller{letters: spelling.letters})
		where = reader.where
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	result := layOut(puzzle)
	for _, p := range []*part{main, config, list} {
		if p.Faults = p.count(); p.Faults > 0 && p.State == FileValid {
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

// readCompanion gets a file that the crozzle file at from names, and reports
// whether there is text to read.
func (l Loader) readCompanion(ctx context.Context, p *part, from, name string) bool {
	if name == "" {
		return false
	}
	p.File = File{Name: name, Path: name, Remote: true}
	if !isURL(name) {
		p.Path = Resolve(from, name)
		p.Remote = OnOtherMachine(from, p.Path)
	}
	var data []byte
	var err error
	switch {
	case len(name) > maxNameLength:
		p.Name, p.Path = clip(name), clip(p.Path)
		err = errors.New("its name is too long")
	case p.Remote && !l.AllowNetwork:
		p.State = FileNeedsNetwork
	case isURL(name):
		data, err = fetch.Get(ctx, name, MaxFileSize)
	default:
		data, p.Path, err = l.opener().read(p.Path)
	}
	p.file = p.Path

	noun := p.source.Noun()
	switch {
	case p.State == FileNeedsNetwork:
		p.addf(position{}, CodeNeedsNetwork, "The %s is on the network, and is fetched only if you allow it.", noun)
	case errors.Is(err, fs.ErrNotExist):
		p.State = FileMissing
		p.addf(position{}, CodeMissingFile, "The %s “%s” was not found. Put it there, or correct its name in the crozzle file.",
			noun, name)
	case err != nil:
		p.State = FileUnreadable
		code := CodeUnreadableFile
		if errors.Is(err, ErrTooLarge) {
			code = CodeTooLarge
		}
		p.addf(position{}, code, "The %s cannot be read: %v.", noun, cause(err))
	default:
		return p.accept(data)
	}
	return false
}

// maxNameLength is more than any path or usual URL needs.
const maxNameLength = 4096
