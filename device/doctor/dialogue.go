package doctor

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

var errInterrupted = errors.New("the doctor was stopped before the end")

// dialogue is the part of the checks that asks the owner to look, listen and press keys.
type dialogue struct {
	*checker
	hardware
	// typed delivers the lines that the owner types. It is closed when the input ends.
	typed <-chan string
}

func (c *checker) runDialogue(ctx context.Context, opened hardware) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d := &dialogue{checker: c, hardware: opened, typed: readLines(ctx, c.Answers)}
	if d.display != nil {
		if err := d.tryDisplay(ctx); err != nil {
			return err
		}
	}
	if d.buzzer != nil {
		if err := d.tryBuzzer(ctx); err != nil {
			return err
		}
	}
	// A press could be a move in the other souschef's game.
	if d.buttons != nil && !d.inUse {
		d.echoContacts(ctx)
	}
	if d.hasKeyboard && ctx.Err() == nil {
		d.echoKeyboards(ctx)
	}
	return nil
}

func readLines(ctx context.Context, in io.Reader) <-chan string {
	typed := make(chan string)
	go func() {
		defer close(typed)
		for lines := bufio.NewScanner(in); lines.Scan(); {
			select {
			case typed <- strings.TrimSpace(lines.Text()):
			case <-ctx.Done():
				return
			}
		}
	}()
	return typed
}

// confirm runs a test and asks whether it worked, repeating it as often as the owner likes.
// There is no default answer, so that a stray Enter cannot pass a broken part.
func (d *dialogue) confirm(ctx context.Context, subject string, show func(context.Context) error, question string, fixes []string) error {
	for {
		if err := show(ctx); ctx.Err() != nil {
			return errInterrupted
		} else if err != nil {
			d.fault(subject, err.Error(), fixLooseWire)
			return nil
		}
		fmt.Fprint(d.out, question, " [y/n, or Enter to repeat] ")
		answer, err := d.answer(ctx)
		switch strings.ToLower(answer) {
		case "y", "yes":
			d.ok(subject, "you say that it is right")
			return nil
		case "n", "no":
			d.fault(subject, "you say that it is wrong", fixes...)
			return nil
		}
		if err != nil {
			d.printLine("")
			return err
		}
	}
}

func (d *dialogue) answer(ctx context.Context) (string, error) {
	select {
	case line, open := <-d.typed:
		if open {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errInterrupted
}

// sleep returns early if ctx ends, so that Ctrl-C stops a hardware test at once.
func sleep(ctx context.Context, length time.Duration) {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}
