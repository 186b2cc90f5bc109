package config

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func readDoc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestExampleShowsTheDefaults(t *testing.T) {
	checkLoads(t, readDoc(t, "souschef.example.toml"), Default())
}

func TestExampleUncommentedIsValidAndComplete(t *testing.T) {
	commentedOut := regexp.MustCompile(`(?m)^# ([\w-]+ = )`)
	example := commentedOut.ReplaceAllString(readDoc(t, "souschef.example.toml"), "$1")
	c, err := load(t, strings.Replace(example, `wiring = "usual"`, `wiring = "direct"`, 1))
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Keys.Pins) != 14 {
		t.Errorf("got the keys %v, want all 14", c.Keys.Pins)
	}
	if warnings := c.Switches.Warnings("example"); len(warnings) > 0 {
		t.Errorf("the example has wiring that gives trouble: %q", warnings)
	}
	for _, s := range settings {
		if !strings.Contains(example, "\n"+s.key+" = ") {
			t.Errorf("the example lacks %s", s.name())
		}
	}
}
