// Command souschef is a table companion for Kitchen Rush and A la carte.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"souschef/device"
)

// Exit statuses.
const (
	success   = 0
	failure   = 1
	wrongCall = 2
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&commands{},
		kong.Name("souschef"),
		kong.Description("A table companion for Kitchen Rush and A la carte."),
		kong.Vars{"games": strings.Join(device.Games(), ",")},
	)
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "souschef: %v\nTry souschef --help.\n", err)
		return wrongCall
	}
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "souschef:", err)
		return failure
	}
	return success
}

// untilSignalled runs a command that must tidy up. A second signal ends it at once.
func untilSignalled(command func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop)
	return command(ctx)
}
