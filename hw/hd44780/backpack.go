package hd44780

import "periph.io/x/conn/v3"

// The PCF8574's outputs on the usual backpack. The top four carry the data.
const (
	pinRS     = 1 << 0
	pinE      = 1 << 2
	pinLight  = 1 << 3
	dataShift = 4
)

// register is where a nibble goes, as the level of RS.
type register byte

const (
	instructions register = 0
	data         register = pinRS
)

// backpack turns nibbles into bytes for the PCF8574, and gathers them into one
// transaction. It never sleeps: at 100 kHz a byte takes 90 µs on the bus, which
// is longer than all but the slowest instructions.
type backpack struct {
	conn    conn.Conn
	light   byte // pinLight or 0
	outputs byte // as the last queued byte leaves them
	queue   []byte
}

func (b *backpack) setLight(on bool) {
	b.light = 0
	if on {
		b.light = pinLight
	}
}

// reset brings the outputs to rest. They are all high after power-up, so E
// falls alone, while RW still says "read".
func (b *backpack) reset() {
	b.put(0xFF &^ (pinE | pinLight))
	b.put(0)
}

// strobe queues one nibble.
func (b *backpack) strobe(to register, nibble byte) {
	outputs := nibble<<dataShift | byte(to)
	if register(b.outputs&pinRS) != to {
		b.put(outputs) // RS must be steady before E rises
	}
	b.put(outputs | pinE)
	b.put(outputs)
}

func (b *backpack) put(outputs byte) {
	b.outputs = outputs | b.light
	b.queue = append(b.queue, b.outputs)
}

// flush sends what is queued, and the light if that alone has changed.
func (b *backpack) flush() error {
	if b.outputs&pinLight != b.light {
		b.put(b.outputs &^ pinLight)
	}
	if len(b.queue) == 0 {
		return nil
	}
	err := b.conn.Tx(b.queue, nil)
	b.queue = b.queue[:0]
	return err
}
