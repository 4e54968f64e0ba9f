package giofix

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestGioStillHasEachFault(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go command to find Gio's source, as under Wine")
	}
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "gioui.org").Output()
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../../docs/gio-faults.md")
	quotations := regexp.MustCompile("`([a-z]+/[^`]+)`: `([^`]+)`").FindAllStringSubmatch(string(page), -1)
	if len(quotations) == 0 {
		t.Fatal("the page quotes no code:", err)
	}
	for _, quotation := range quotations {
		file, code := quotation[1], quotation[2]
		source, _ := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), file))
		if !strings.Contains(strings.Join(strings.Fields(string(source)), " "), code) {
			t.Errorf("Gio's %s no longer has %q. If the fault is mended, remove its workaround.", file, code)
		}
	}
}
