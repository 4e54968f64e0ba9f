// Typecheck checks the module's Go code for a system whose C compiler is not at
// hand, by leaving the uses of package C unchecked.
//
// Usage:
//
//	go run ./scripts/typecheck GOOS GOARCH
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// listed is what 'go list -json' says of a package.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	DepOnly           bool
}

// checked holds packages by import path.
type checked map[string]*types.Package

// importer resolves the imports of one package.
type importer struct {
	checked  checked
	vendored map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if vendored, ok := i.vendored[path]; ok {
		path = vendored
	}
	if pkg := i.checked[path]; pkg != nil {
		return pkg, nil
	}
	return nil, fmt.Errorf("no package %s", path)
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: typecheck GOOS GOARCH")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("no type errors for %s/%s\n", os.Args[1], os.Args[2])
}

func run(system, architecture string) error {
	list := exec.Command("go", "list", "-deps", "-json", "./...") // in the order of dependency
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	var problems []error
	done, files := checked{"unsafe": types.Unsafe}, token.NewFileSet()
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		if done[pkg.ImportPath] == nil {
			problems = append(problems, done.check(files, pkg, architecture)...)
		}
	}
	return errors.Join(problems...)
}

func (done checked) check(files *token.FileSet, pkg listed, architecture string) (problems []error) {
	var syntax []*ast.File
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		file, err := parser.ParseFile(files, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return []error{err}
		}
		syntax = append(syntax, file)
	}
	config := types.Config{
		Importer: importer{done, pkg.ImportMap}, Sizes: types.SizesFor("gc", architecture),
		FakeImportC: true, IgnoreFuncBodies: pkg.DepOnly,
		// Libraries that lean on C's types can't be judged without them.
		Error: func(err error) {
			if !pkg.DepOnly {
				problems = append(problems, err)
			}
		},
	}
	done[pkg.ImportPath], _ = config.Check(pkg.ImportPath, files, syntax, nil) // errors went to config.Error
	return problems
}
