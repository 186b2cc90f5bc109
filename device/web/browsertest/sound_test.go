//go:build browser

package browsertest

import (
	"errors"
	"testing"
)

func (p *phone) allowSound() (notes int) {
	p.t.Helper()
	p.see("#sound .off", "Tap for sound")
	p.tap("#sound", "")
	p.see("#sound .on", "Sound is on")
	return p.awaitMoreNotes(0)
}

func (p *phone) awaitMoreNotes(before int) (notes int) {
	p.t.Helper()
	eventually(p.t, func() error {
		if notes = ask[int](p, "notes"); notes <= before {
			return errors.New("the phone is silent")
		}
		return nil
	})
	return notes
}

func TestTheBellRingsOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	p := k.newPhone("/")
	notes := p.allowSound()
	k.play(timeUp)
	notes = p.awaitMoreNotes(notes)

	wantSilence := func(after string) {
		t.Helper()
		// A move's sounds are sent after its view, so once the second edit shows, any sounds of
		// the first have arrived.
		for range 2 {
			k.play(`{"move":"count","coins":3}`)
			p.catchUp()
		}
		if got := ask[int](p, "notes") - notes; got != 0 {
			t.Errorf("%d notes sounded after %s, want none", got, after)
		}
	}
	wantSilence("an edit")
	p.lock()
	k.wantStreams(0)
	p.unlock()
	wantSilence("coming back")
	p.open("/")
	notes = p.allowSound()
	wantSilence("a reload")
}
