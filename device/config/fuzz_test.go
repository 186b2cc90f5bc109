package config

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// FuzzLoad loads arbitrary files. Each fault must name its place and be safe to print, and
// Salvage must return a valid wiring.
func FuzzLoad(f *testing.F) {
	example, err := os.ReadFile("../../docs/souschef.example.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(regexp.MustCompile(`(?m)^# ?(\S+ = |\[)`).ReplaceAllString(string(example), "$1"))
	f.Add("hosts = [\"a\", [1], {b = 2}]\nlcd = { size = \"20x4\", address = 0x3F }\r[[keys]]\nok = 1979-05-27")
	f.Add("\xff\xfed\x00=\x00\x1b\x00")
	f.Add("[switches]\noven-1 = 5\n\"\\u001b\".x = 'gpiochip9:3'\nlisten = “x”")
	f.Fuzz(func(t *testing.T, document string) {
		_, err := load(t, document)
		salvaged, _ := Salvage("box.toml", Default())
		if clashes := pinClashes(salvaged, nil); len(clashes) > 0 || slices.Contains(slices.Collect(maps.Values(salvaged.Keys.Pins)), NoPin) {
			t.Fatalf("salvaged %+v, with the clashes %v", salvaged, clashes)
		}
		if err == nil {
			return
		}
		for line := range strings.SplitSeq(err.Error(), "\n") {
			if strings.ContainsFunc(line, unicode.IsControl) || strings.Contains(line, ":0: ") || strings.Contains(line, "%!") && !strings.Contains(document, "%") {
				t.Fatalf("bad fault %q", line)
			}
		}
	})
}
