package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
)

// session is the console's one loop. Reading and pressing happen beside it, so
// that neither holds up the picture.
type session struct {
	box     Box
	options Options
	input   io.Reader
	painter painter
	measure func() size
	resized wakeUp

	// typed waits for the box. Its first command is under way.
	typed []command
	// problem is why the last press failed.
	problem string
	buzzer  buzzer
}

// pressResult is how a press ended.
type pressResult struct {
	err error
	// panicked carries a panic to the loop, whose caller restores the terminal.
	panicked string
}

// wakeUp tells the loop to look again. Sending never blocks.
type wakeUp chan struct{}

func newWakeUp() wakeUp { return make(wakeUp, 1) }

func (w wakeUp) send() {
	select {
	case w <- struct{}{}:
	default:
	}
}

func (s *session) run(ctx context.Context) error {
	var presses sync.WaitGroup
	defer presses.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	commands := make(chan command)
	go readCommands(ctx, s.input, bind(s.box.Look().Switches), commands)
	var (
		changes = s.box.Changes()
		logged  = s.options.Log.changes()
		pressed chan pressResult // nil between presses
	)
	for {
		if pressed == nil && len(s.typed) > 0 {
			next, result := s.typed[0], make(chan pressResult, 1)
			if next.action == quit {
				return nil
			}
			presses.Go(func() { result <- press(ctx, s.box, next) })
			pressed = result
		}
		if err := s.draw(); err != nil {
			return fmt.Errorf("drawing the box: %w", err)
		}
		select {
		case <-ctx.Done():
			return nil
		case c := <-commands:
			if c.action == interrupt {
				return nil
			}
			s.typed = append(s.typed, c)
		case result := <-pressed:
			pressed = nil
			s.finishPress(result)
		case _, open := <-changes:
			if !open {
				changes = nil
			}
		case <-s.resized:
			s.painter.forget()
		case <-logged:
		case <-s.buzzer.due:
		}
	}
}

func press(ctx context.Context, box Box, c command) (result pressResult) {
	defer func() {
		if r := recover(); r != nil {
			result.panicked = fmt.Sprintf("%v\n\n%s", r, debug.Stack())
		}
	}()
	switch c.action {
	case hold:
		return pressResult{err: box.Hold(ctx, c.key)}
	case toggle:
		return pressResult{err: flip(ctx, box, c.key)}
	default:
		return pressResult{err: box.Press(ctx, c.key)}
	}
}

func (s *session) finishPress(result pressResult) {
	if result.panicked != "" {
		panic(result.panicked)
	}
	s.problem = ""
	if result.err != nil && !errors.Is(result.err, context.Canceled) {
		s.problem = fmt.Sprintf("Key %s: %v", s.typed[0].key, result.err)
	}
	s.typed = s.typed[1:]
}

func (s *session) draw() error {
	now := scene{
		keyLabels: s.options.KeyLabels,
		view:      s.box.Look(),
		problem:   s.problem,
		footer:    s.options.Footer,
		log:       s.options.Log.Lines(),
	}
	var ring bool
	now.view.Buzzing, ring = s.buzzer.follow(now.view.Buzzing)
	if len(s.typed) > 0 {
		now.keyDown = s.typed[0].key
	}
	window := s.measure()
	return s.painter.paint(now.layOut(window), window, ring)
}
