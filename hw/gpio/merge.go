package gpio

import (
	"errors"
	"sync"

	"souschef/hw"
)

// Merge makes one stream of several, such as those of different chips. Each
// keeps its own order. When one ends they all do, so that a chip that fails is
// noticed, and Halt says why.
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
