package main

import (
	"fmt"
	"io"
	"runtime/debug"
)

// version is set by the linker in a release build.
var version string

// buildVersion returns the release, or failing that what the Go tool knows of the build.
func buildVersion() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

type versionCmd struct{}

func (versionCmd) Run(out io.Writer) error {
	_, err := fmt.Fprintln(out, "souschef", buildVersion())
	return err
}
