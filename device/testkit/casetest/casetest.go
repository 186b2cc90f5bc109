// Package casetest runs a game's worked cases. A case is a "# title" line, a game
// file, and a "want" line with the fields that the last state must have.
package casetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/game"

	"github.com/google/go-cmp/cmp"
)

// Run plays every case in the calling package's testdata/*.cases. It plays them
// on a table, since some use undo and corrections, which the rules know nothing of.
func Run(t *testing.T, rules game.Rules) {
	paths, err := filepath.Glob("testdata/*.cases")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no case files: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			for _, c := range readCases(t, path) {
				t.Run(c.title, func(t *testing.T) { c.run(t, rules) })
			}
		})
	}
}

type ruleCase struct {
	title, file string
	want        map[string]any
}

func readCases(t *testing.T, path string) []ruleCase {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var cases []ruleCase
	for _, block := range strings.Split("\n"+string(data), "\n# ")[1:] {
		title, rest, _ := strings.Cut(block, "\n")
		file, want, _ := strings.Cut(rest, "\nwant ")
		c := ruleCase{title: strings.TrimSpace(title), file: strings.TrimSpace(file)}
		if err := json.Unmarshal([]byte(want), &c.want); err != nil {
			t.Fatalf("the want line of %q: %v", c.title, err)
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		t.Fatal("the file holds no cases")
	}
	return cases
}

func (c ruleCase) run(t *testing.T, rules game.Rules) {
	played, err := gamefile.Play(strings.NewReader(c.file), table.Games{rules}, func(int, *table.Game, []game.Notice) {})
	if _, refused := c.want["refused"]; refused != (err != nil) {
		t.Errorf("Play() = %v, want a refusal: %t", err, refused)
	}
	refused, _ := errors.AsType[*gamefile.LineError](err)
	out, err := gamefile.StateJSON(played, refused)
	if err != nil {
		t.Fatal(err)
	}
	var got any
	if err := json.Unmarshal(out, &got); err != nil {
		t.Fatalf("the output %q is not one JSON value: %v", out, err)
	}
	if diff := cmp.Diff(any(c.want), keepWanted(got, c.want, "")); diff != "" {
		t.Errorf("last state (-want +got):\n%s", diff)
	}
}

// keepWanted returns got with only the fields that want has.
func keepWanted(got, want any, field string) any {
	switch field {
	case "grains", "placed", "open": // These may have no other keys.
		if got == nil {
			return map[string]any{}
		}
		return got
	case "staff", "unpaid", "missed", "winners": // These come in any order.
		if slices.Equal(sorted(got), sorted(want)) {
			return want
		}
		return got
	}
	switch want := want.(type) {
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			narrowed := map[string]any{}
			for field := range want {
				narrowed[field] = keepWanted(object[field], want[field], field)
			}
			return narrowed
		}
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(want) {
			for i := range list {
				list[i] = keepWanted(list[i], want[i], "")
			}
		}
	}
	return got
}

func sorted(list any) []string {
	items, _ := list.([]any)
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprintf("%#v", item))
	}
	slices.Sort(words)
	return words
}
