package doctor

import (
	"cmp"
	"errors"
	"fmt"

	"periph.io/x/conn/v3/i2c"

	"souschef/device/config"
	"souschef/device/emulator/console"
	"souschef/device/panel/lcd"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
	"souschef/hw/keypad"
	"souschef/hw/sim"
)

const usualAddress = 0x27

// emulator is an opener that runs the real drivers on emulated chips. Whatever the config says,
// it has the usual backpack and an active buzzer.
type emulator struct {
	lcd    *sim.LCD
	buzzer *sim.Buzzer
	// wires holds each contact by its name.
	wires map[string]wire
}

type wire struct {
	contacts *sim.Contacts
	line     int
}

func (e *emulator) openInputs(_ string, inputs []gpio.Input) (gpio.Lines, error) {
	if e.wires == nil {
		e.wires = map[string]wire{}
	}
	contacts := sim.NewContacts(inputs, sim.ContactOptions{})
	for _, input := range inputs {
		e.wires[input.Name] = wire{contacts, input.Line}
	}
	return contacts, nil
}

func (*emulator) keyboards() keypad.System { return nil }

func (*emulator) findBackpack(c config.LCD) (uint16, error) {
	return cmp.Or(c.Address, usualAddress), nil
}

func (e *emulator) openDisplay(c config.LCD) (hw.Display, error) {
	rom := hd44780.ROM(c.ROM)
	e.lcd = sim.NewLCD(sim.LCDOptions{Columns: c.Columns, Rows: c.Rows, ROM: rom, Font: lcd.Font, Address: usualAddress})
	return hd44780.New(&i2c.Dev{Bus: e.lcd, Addr: usualAddress}, hd44780.Options{Columns: c.Columns, Rows: c.Rows, ROM: rom, Font: lcd.Font})
}

func (e *emulator) openBuzzer(c config.Buzzer) (hw.Buzzer, error) {
	e.buzzer = sim.NewBuzzer(sim.BuzzerOptions{ActiveLow: c.ActiveLow})
	return gpio.NewBuzzer(e.buzzer, gpio.BuzzerOptions{ActiveLow: c.ActiveLow})
}

// tap closes a contact and opens it again.
func (e *emulator) tap(name string) error {
	w, exists := e.wires[name]
	if !exists {
		return fmt.Errorf("there is no key or switch %q", name)
	}
	return errors.Join(w.contacts.Press(w.line), w.contacts.Release(w.line))
}

// picture draws the emulated LCD and buzzer as text.
func (e *emulator) picture() string {
	frame := e.lcd.Frame()
	return console.Picture(sim.View{Rows: frame.Rows, Backlight: frame.Backlight, Buzzing: e.buzzer != nil && e.buzzer.Sounding()})
}
