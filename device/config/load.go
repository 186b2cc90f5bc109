package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"souschef/device/store/disk"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileKiB = 64

// Load reads a config file. What the file leaves out keeps its default. The
// error has one line for each fault, in the form "FILE:LINE: cause", and is
// safe to print on a terminal.
func Load(path string) (Config, error) {
	document, err := readText(path)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", escapeUnprintable(path), err)
	}
	c, faults := applyDocument(document, Default())
	if len(faults) > 0 {
		return Config{}, joinFaults(path, faults)
	}
	c.Data, err = resolvePath(c.Data, filepath.Dir(path))
	return c, err
}

// applyDocument applies a TOML document to base. The result must not be used if there are faults.
func applyDocument(document string, base Config) (Config, []fault) {
	entries, faults := parse(document)
	if len(faults) > 0 {
		return Config{}, faults
	}
	return applyEntries(entries, base)
}

// readText returns a file as UTF-8 with plain line ends, however an editor
// saved it.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", disk.WithoutPath(err)
	}
	raw, err := io.ReadAll(io.LimitReader(file, maxFileKiB<<10+1))
	if err := errors.Join(disk.WithoutPath(err), file.Close()); err != nil {
		return "", err
	}
	if len(raw) > maxFileKiB<<10 {
		return "", fmt.Errorf("larger than %d KiB, the limit for a config file", maxFileKiB)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err
}
