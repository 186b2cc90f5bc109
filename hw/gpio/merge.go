package gpio

import (
	"errors"
	"sync"

	"souschef/hw"
)

// Merge combines several sources of events, such as different chips, into one. Each
// source's events stay in order. When one source ends, the merged stream ends too, so
// that a chip that fails is noticed. Halt then returns the error.
func Merge(sources ...hw.Buttons) hw.Buttons {
	m := &merged{events: make(chan hw.Event)}
	ended := make(chan struct{})
	end := sync.OnceFunc(func() { close(ended) })
	var forwarders, closer sync.WaitGroup
	for _, source := range sources {
		forwarders.Go(func() {
			defer end()
			m.forward(source.Events(), ended)
		})
	}
	closer.Go(func() {
		forwarders.Wait()
		close(m.events)
	})
	m.halt = sync.OnceValue(func() (err error) {
		end()
		closer.Wait()
		for _, source := range sources {
			err = errors.Join(err, source.Halt())
		}
		return err
	})
	return m
}

type merged struct {
	events chan hw.Event
	halt   func() error
}

func (m *merged) Events() <-chan hw.Event { return m.events }
func (m *merged) Halt() error             { return m.halt() }

func (m *merged) forward(events <-chan hw.Event, ended <-chan struct{}) {
	for {
		select {
		case event, open := <-events:
			if !open {
				return
			}
			select {
			case m.events <- event:
			case <-ended:
				return
			}
		case <-ended:
			return
		}
	}
}
