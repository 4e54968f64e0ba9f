package picture

import (
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"puzzlebox/model/prose"
)

var (
	// scheme matches the start of a URL. It needs two letters or more, so that a Windows drive such as C: is not one.
	scheme = regexp.MustCompile(`^(?i)([a-z][a-z0-9+.-]+://|data:)`)
	// bareAddress matches an address typed without its scheme: a host, perhaps a port, and a slash. The slash tells it
	// from a file such as cat.png, and is not needed after www.
	bareAddress = regexp.MustCompile(
		`^(?i)(localhost|[\pL\d-]+(?:\.[\pL\d-]+)*\.\pL{2,}|\d+(?:\.\d+){3})(?::\d+)?/|^(?i)www\.[\pL\d-]+\.\pL`,
	)
)

// locate returns either the address or the path that a player means.
func locate(location string) (address, path string) {
	location = unquote(strings.TrimSpace(location))
	if scheme.MatchString(location) && !strings.HasPrefix(location, "file:///") {
		return location, ""
	}
	match := bareAddress.FindStringSubmatch(location)
	first, _, _ := strings.Cut(location, "/")
	if _, err := os.Stat(first); match == nil || err == nil { // a folder may be named like a host
		return "", localPath(location)
	}
	// An IP address or localhost is unlikely to have a certificate, so it gets plain HTTP, as in a browser.
	if _, err := netip.ParseAddr(match[1]); err == nil || strings.EqualFold(match[1], "localhost") {
		return "http://" + location, ""
	}
	return "https://" + location, ""
}

// TitleOf names a picture after its file, or the last part of its address. The title may be empty.
func TitleOf(location string) string {
	const longest = 40
	address, path := locate(location)
	if parsed, err := url.Parse(address); err == nil && address != "" {
		path = parsed.Path
	}
	name := path[strings.LastIndexAny(path, `/\`)+1:]
	name = strings.ReplaceAll(strings.TrimSuffix(name, filepath.Ext(name)), "_", " ")
	title := []rune(prose.Printable(strings.Join(strings.Fields(name), " ")))
	if len(title) > longest {
		title = append(title[:longest-1], '…')
	}
	return prose.Capitalised(string(title))
}

func unquote(text string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(text) >= 2 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			return text[1 : len(text)-1]
		}
	}
	return text
}

func localPath(location string) string {
	if rest, ok := strings.CutPrefix(location, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if address, err := url.Parse(location); err == nil && strings.HasPrefix(location, "file:///") {
		if onDrive := address.Path[1:]; filepath.VolumeName(onDrive) != "" {
			return onDrive // as in file:///C:/cat.png
		}
		return address.Path
	}
	return location
}
