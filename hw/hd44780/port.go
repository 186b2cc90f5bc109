package hd44780

// register is where a nibble goes, as the level of RS.
type register bool

const (
	instructions register = false
	data         register = true
)

// port is the way to the controller's pins. It may hold back what it is given,
// and any error, until flush.
type port interface {
	setLight(on bool)
	// reset brings the pins to rest, from however the power left them.
	reset()
	strobe(to register, nibble byte)
	// settle gives the controller the time for a quick instruction.
	settle()
	flush() error
}
