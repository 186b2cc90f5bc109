package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/disk"
	"souschef/device/text"
)

type recipesImportCmd struct {
	dataFlags
	Encoding string `placeholder:"NAME" help:"The file's encoding, such as windows-1250, if it is not UTF-8."`
	File     string `arg:"" help:"The CSV file, or - for standard input."`
}

func (c recipesImportCmd) Run(out io.Writer) error {
	return withInput(c.File, func(file io.Reader, name string) error { return c.importFile(out, file, name) })
}

// importFile merges a CSV file into the recipe book, and prints what it added
// or changed. A running daemon picks up the new tiles. If the file is refused, the book stays
// as it was, and the error has a line for each fault.
func (c recipesImportCmd) importFile(out io.Writer, file io.Reader, name string) error {
	dir, err := c.dataDir()
	if err != nil {
		return err
	}
	printer := english.ForGame("alacarte")
	report, err := recipes.Import(disk.AsOwner, dir, file, c.Encoding)
	if refused, ok := errors.AsType[*recipes.FileError](err); ok {
		prefix := "\n" + text.Plain(name) + ": "
		return errors.New(printer.Say("import.refused") + prefix + strings.Join(refused.Lines(printer), prefix))
	}
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, strings.Join(report.Lines(printer), "\n")); err != nil {
		return fmt.Errorf("%s: %w", printer.Say("import.unreported"), err)
	}
	return nil
}

type recipesExportCmd struct{ dataFlags }

func (c recipesExportCmd) Run(out io.Writer) error {
	dir, err := c.dataDir()
	if err != nil {
		return err
	}
	return recipes.Export(disk.AsOwner, dir, out)
}
