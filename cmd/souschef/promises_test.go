package main

import (
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/getkin/kin-openapi/openapi3"

	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promised")

// TestPromisesAreKept fails if anything that a release has offered is gone or
// changed, or if something new has not been recorded.
func TestPromisesAreKept(t *testing.T) {
	t.Parallel()
	for name, list := range map[string]func(*testing.T) []string{
		"commands": commandsAndFlags, "config": configKeys, "moves": movesAndFields, "api": routesAndFields,
	} {
		t.Run(name, func(t *testing.T) {
			path, offered := filepath.Join("testdata", "promised", name+".txt"), list(t)
			record, err := os.ReadFile(path)
			check(t, err)
			promised := strings.FieldsFunc(string(record), func(r rune) bool { return r == '\n' || r == '\r' })
			for _, line := range promised {
				if !slices.Contains(offered, line) {
					t.Errorf("promised, and gone: %s", line)
				}
			}
			added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(promised, line) })
			if *promise {
				all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
				check(t, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o600))
			} else if len(added) > 0 {
				t.Errorf("new; if it is to be kept for good, run this test with -promise:\n%s", strings.Join(added, "\n"))
			}
		})
	}
}

func commandsAndFlags(*testing.T) (lines []string) {
	for _, command := range newParser().Model.Leaves(false) {
		name := strings.Join(strings.Fields(command.FullPath())[1:], " ")
		lines = append(lines, name)
		describe := func(what string, value *kong.Value) {
			lines = append(lines, fmt.Sprintf("%s %s %s required=%t", name, what, value.Target.Kind(), value.Required))
			for _, choice := range strings.FieldsFunc(value.Enum, func(r rune) bool { return r == ',' }) {
				lines = append(lines, fmt.Sprintf("%s %s=%s", name, what, choice))
			}
		}
		for _, f := range command.Flags {
			describe("--"+f.Name, f.Value)
		}
		for i, argument := range command.Positional {
			describe(fmt.Sprint("$", i+1), argument)
		}
	}
	return lines
}

// configKeys reads the example config. The tests of package config check that it is valid and
// complete.
func configKeys(t *testing.T) (keys []string) {
	example, err := os.ReadFile("../../docs/souschef.example.toml")
	check(t, err)
	table := ""
	for _, match := range regexp.MustCompile(`(?m)^(?:\[(\w+)\]|(?:# )?(\w+) = )`).FindAllStringSubmatch(string(example), -1) {
		if match[1] != "" {
			table = match[1] + "."
		} else {
			keys = append(keys, table+match[2])
		}
	}
	return keys
}

// movesAndFields sends the rules an unknown move or field, since the refusal lists the known ones.
func movesAndFields(t *testing.T) (lines []string) {
	for _, rules := range []game.Rules{rush.Rules{}, alacarte.Rules{}} {
		var describe func(prefix string, fields []game.Field)
		describe = func(prefix string, fields []game.Field) {
			for _, f := range fields {
				if f.Name != "" {
					lines = append(lines, prefix+f.Name)
					describe(prefix+f.Name+".", f.Parts)
				}
			}
		}
		describe(rules.Name()+" set-up ", rules.Form(nil))

		state, err := rules.Start(game.Object{"players": game.List("A", "B")})
		check(t, err)
		known := func(move game.Object) []string {
			_, _, err := state.Apply(move)
			refusal, _ := errors.AsType[*game.RefusalError](err)
			return strings.Fields(strings.ReplaceAll(refusal.Cause.Args.Text("known"), ",", ""))
		}
		for _, move := range known(game.Move("?")) {
			lines = append(lines, rules.Name()+" "+move)
			// These moves belong to the table. The worked cases cover their fields.
			if !slices.Contains([]string{game.Undo, game.Redo, game.Amend, game.Strike, game.Insert, game.Correct}, move) {
				for _, field := range known(game.Move(move).With("?", 0)) {
					lines = append(lines, rules.Name()+" "+move+" "+field)
				}
			}
		}
	}
	return lines
}

// routesAndFields reads the OpenAPI description. The server's own tests check that it is accurate.
func routesAndFields(t *testing.T) (lines []string) {
	doc, err := openapi3.NewLoader().LoadFromFile("../../docs/openapi.yaml")
	check(t, err)
	var describe func(name string, schema *openapi3.Schema)
	describe = func(name string, schema *openapi3.Schema) {
		for field, ref := range schema.Properties {
			lines = append(lines, strings.TrimSpace(name+"."+field+" "+strings.Join(ref.Value.Type.Slice(), "|")))
			if ref.Ref == "" {
				describe(name+"."+field, ref.Value)
			}
		}
		if schema.Items != nil && schema.Items.Ref == "" {
			describe(name+"[]", schema.Items.Value)
		}
	}
	for name, ref := range doc.Components.Schemas {
		describe(name, ref.Value)
	}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			lines = append(lines, method+" "+path)
			for _, parameter := range operation.Parameters {
				lines = append(lines, fmt.Sprint(method, " ", path, " ", parameter.Value.In, " ", parameter.Value.Name))
			}
			if reply := operation.Responses.Status(http.StatusOK).Value.Content.Get("application/json"); reply != nil && reply.Schema.Ref == "" {
				describe(method+" "+path+" reply", reply.Schema.Value)
			}
		}
	}
	return lines
}
