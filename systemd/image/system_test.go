//go:build guest

package image

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// waitTimeout is many times what a boot takes on a busy host.
const waitTimeout = 5 * time.Minute

// built returns the one file in dist/ that matches the pattern.
func built(t testing.TB, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob("../../dist/" + pattern)
	check(t, err)
	if len(paths) != 1 {
		t.Fatalf("dist/ has %d of %s, want one: run systemd/package and systemd/image/build", len(paths), pattern)
	}
	return paths[0]
}

func run(t testing.TB, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), name, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(text)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
