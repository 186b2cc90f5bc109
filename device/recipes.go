package device

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/disk"
	"souschef/device/text"
)

// RecipesOptions say where the recipe book is, and how to read a file into it.
type RecipesOptions struct {
	// Config and Data are as in [ServeOptions].
	Config, Data string
	// Name is what errors call the imported file.
	Name string
	// Encoding is that of the imported file, if that is not UTF-8.
	Encoding string
}

// ImportRecipes merges a CSV file into the recipe book, and writes what it added
// or changed. A running daemon takes the tiles up. If the file is refused, the
// book stays as it was, and the error has a line for each fault.
func ImportRecipes(out io.Writer, file io.Reader, options RecipesOptions) error {
	dir, err := dataDir(options.Config, options.Data)
	if err != nil {
		return err
	}
	words := english.In("alacarte")
	report, err := recipes.Import(disk.AsOwner, dir, file, options.Encoding)
	if refused, ok := errors.AsType[*recipes.FileError](err); ok {
		prefix := "\n" + text.Plain(options.Name) + ": "
		return errors.New(words.Say("import.refused") + prefix + strings.Join(refused.Lines(words), prefix))
	}
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, strings.Join(report.Lines(words), "\n")); err != nil {
		return fmt.Errorf("%s: %w", words.Say("import.unreported"), err)
	}
	return nil
}

// ExportRecipes writes the recipe book as CSV.
func ExportRecipes(out io.Writer, options RecipesOptions) error {
	dir, err := dataDir(options.Config, options.Data)
	if err != nil {
		return err
	}
	return recipes.Export(disk.AsOwner, dir, out)
}
