package hd44780

// register is where a nibble goes, as the level of RS.
type register bool

const (
	instructions register = false
	data         register = true
)

// port drives the controller's pins. It may buffer writes, and any error, until
// flush.
type port interface {
	setLight(on bool)
	// reset puts the pins in their idle state, whatever their levels were.
	reset()
	strobe(to register, nibble byte)
	// waitReady waits long enough for the controller to finish a quick instruction.
	waitReady()
	flush() error
}
