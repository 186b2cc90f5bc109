package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// exportedAPI has a line for each name that another module can use.
func exportedAPI(t *testing.T) (lines []string) {
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "souschef/device", "souschef/game/...", "souschef/hw/...")
	listed, err := list.Output()
	check(t, err)
	compiled := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for path := range compiled {
		if strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := packages.Import(path)
		check(t, err)
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				lines = append(lines, describeObject(strings.TrimPrefix(path, "souschef/")+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	return lines
}

func describeObject(name string, object types.Object) (lines []string) {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprint(name, " const ", describeType(object.Type()), " = ", object.Val())}
	case *types.TypeName:
		fields, isStruct := object.Type().Underlying().(*types.Struct)
		if isStruct {
			lines = append(lines, name+" struct")
			for i := range fields.NumFields() {
				if f := fields.Field(i); f.Exported() {
					lines = append(lines, strings.TrimSpace(fmt.Sprint(name, ".", f.Name(), " ", describeType(f.Type()), " ", fields.Tag(i))))
				}
			}
		} else {
			// An interface is one line, since a method added to it breaks those who implement it.
			lines = append(lines, name+" "+describeType(object.Type().Underlying()))
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, name+"."+method.Obj().Name()+" "+describeType(method.Type()))
			}
		}
		return lines
	}
	return []string{name + " " + describeType(object.Type())}
}

// describeType leaves out the names of parameters, on which no caller depends.
func describeType(of types.Type) string {
	list := func(tuple *types.Tuple) string {
		var items []string
		for v := range tuple.Variables() {
			items = append(items, describeType(v.Type()))
		}
		return strings.Join(items, ", ")
	}
	switch of := of.(type) {
	case *types.Signature:
		parameters := list(of.Params())
		if of.Variadic() {
			parameters += "..."
		}
		return fmt.Sprintf("func(%s) (%s)", parameters, list(of.Results()))
	case *types.Interface:
		var methods []string
		for method := range of.Methods() {
			methods = append(methods, method.Name()+" "+describeType(method.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	}
	return types.TypeString(of, (*types.Package).Name)
}
