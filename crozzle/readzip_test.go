package crozzle_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

func TestZipsWithAwkwardEntries(t *testing.T) {
	type entry struct {
		name   string
		data   []byte
		method uint16
	}
	f := pets(t)
	main, rules, list := entry{
		name: mainFile,
		data: f[mainFile],
	}, entry{
		name: rulesFile,
		data: f[rulesFile],
	}, entry{
		name: listFile,
		data: f[listFile],
	}
	german := entry{name: mainFile, data: pets(t).edit(mainFile, listFile, "wörter.txt")[mainFile]}
	named := func(name string, e entry) entry { return entry{name, e.data, e.method} }
	const bzip2 = 12
	for _, test := range []struct {
		entries []entry
		says    string
	}{
		{[]entry{german, rules, named("wörter.txt", list)}, petsScore + "[]"},
		{[]entry{german, rules, named("w\x94rter.txt", list)}, "old Windows encoding"},
		{[]entry{named("r\x84tsel.txt", main), rules, list}, "old Windows encoding"},
		{
			[]entry{named("\x81/a.txt", main), named("\x81/"+rulesFile, rules), named("\x81/"+listFile, list)},
			"old Windows encoding",
		},
		{[]entry{german, rules, named("n\x94tes.txt", list)}, "was not found"},
		{[]entry{main, rules, list, named("n\x94tes.txt", list), named("x", list), named("x", list)}, petsScore + "[]"},
		{[]entry{main, rules, list, list}, "2 files of that name"},
		{[]entry{main, rules, list, named("./"+rulesFile, rules)}, "2 files of that name"},
		{[]entry{main, main, rules, list}, "2 files of that name"},
		{[]entry{main, list, named("Rules.txt", rules), named("RULES.TXT", rules)}, "2 files of that name"},
		{[]entry{main, list, rules, named("RULES.TXT", list)}, petsScore + "[]"},
		{[]entry{{mainFile, main.data, bzip2}, rules, list}, "kind of compression"},
		{[]entry{main, rules, {listFile, list.data, bzip2}}, "kind of compression"},
	} {
		var b bytes.Buffer
		archive := zip.NewWriter(&b)
		var names []string
		for _, e := range test.entries {
			size := uint64(len(e.data))
			w, err := archive.CreateRaw(&zip.FileHeader{
				Name:               e.name,
				Method:             e.method,
				CRC32:              crc32.ChecksumIEEE(e.data),
				CompressedSize64:   size,
				UncompressedSize64: size,
			})
			must(t, err)
			_, err = w.Write(e.data)
			must(t, err)
			names = append(names, e.name)
		}
		must(t, archive.Close())
		result, err := crozzle.Loader{Open: crozzle.OpenMemory(files{"a.zip": b.Bytes()})}.Load(t.Context(), "a.zip")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s%v", result.ScoreText(), result.Problems)
		}
		if !strings.Contains(got, test.says) {
			t.Errorf("%q: got %s, want %q", names, got, test.says)
		}
	}
}
