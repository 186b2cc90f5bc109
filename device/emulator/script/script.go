// Package script plays an emulated box as a person would, from lines of text.
// The demo and the tests of the screens are written in it:
//
//	press ok plus ok   taps keys
//	type 17            types digits on the optional keys
//	dial 17            enters a number or a time with minus, plus and OK
//	menu               holds back
//	help               holds OK
//	choose Upgrade     scrolls to the menu item with that prefix, and presses OK
//	wait 3s            lets time pass
package script

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"souschef/hw"
)

// maxMenuItems bounds the search for an item.
const maxMenuItems = 60

// Box is the emulated box that a script plays.
type Box interface {
	Press(ctx context.Context, key string) error
	Hold(ctx context.Context, key string) error
	Screen(ctx context.Context) (hw.Frame, error)
}

// Player runs lines on a box, and counts the presses.
type Player struct {
	Box     Box
	Presses int
}

// Run executes one line of a script.
func (p *Player) Run(ctx context.Context, line string) error {
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "press":
		return p.press(ctx, strings.Fields(rest)...)
	case "type":
		return p.press(ctx, digitKeys(rest)...)
	case "menu":
		p.Presses++
		return p.Box.Hold(ctx, "back")
	case "help":
		p.Presses++
		return p.Box.Hold(ctx, "ok")
	case "dial":
		return p.dial(ctx, rest)
	case "choose":
		return p.choose(ctx, rest)
	case "wait":
		return wait(ctx, rest)
	}
	return fmt.Errorf("no such step: %q", line)
}

func (p *Player) press(ctx context.Context, keys ...string) error {
	for _, key := range keys {
		p.Presses++
		if err := p.Box.Press(ctx, key); err != nil {
			return err
		}
	}
	return nil
}

func digitKeys(digits string) []string {
	byDigit := map[rune]string{
		'1': "a1", '2': "a2", '3': "a3", '4': "a4", '5': "a5",
		'6': "b1", '7': "b2", '8': "b3", '9': "b4", '0': "b5",
	}
	var keys []string
	for _, digit := range digits {
		keys = append(keys, byDigit[digit])
	}
	return keys
}

func (p *Player) choose(ctx context.Context, label string) error {
	for range maxMenuItems {
		frame, err := p.Box.Screen(ctx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(frame.Rows, func(row string) bool { return strings.HasPrefix(row, ">"+label) }) {
			return p.press(ctx, "ok")
		}
		if err := p.press(ctx, "plus"); err != nil {
			return err
		}
	}
	return fmt.Errorf("the menu has no item %q", label)
}

func wait(ctx context.Context, length string) error {
	d, err := time.ParseDuration(length)
	if err != nil {
		return err
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
