//go:build browser

package browsertest

import (
	"fmt"
	"regexp"
	"testing"
)

var codeOnLCD = regexp.MustCompile(`Code +(\d{3} ?\d{3})`)

func (k *kitchen) readCode() (code string) {
	k.t.Helper()
	eventually(k.t, func() error {
		match := codeOnLCD.FindStringSubmatch(k.lcd())
		if match == nil {
			return fmt.Errorf("the LCD shows no code: %q", k.lcd())
		}
		// A code that is half painted may hold digits of the screen before.
		if code, _ = k.Phones.Code(); match[1] != code && match[1] != code[:3]+" "+code[3:] {
			return fmt.Errorf("the LCD shows the code %s, want %s", match[1], code)
		}
		return nil
	})
	return code
}

func (p *phone) enterCode(code string) {
	p.t.Helper()
	p.fill("[name=code]", code)
	p.tap("button", "Pair")
}

func TestPairing(t *testing.T) {
	k := newKitchen(t, withPairing)
	first := k.newPhone("/")
	first.ignoreErrors("status of 401")
	first.ignoreErrors("net::ERR_")
	code := k.readCode()
	first.enterCode("0")
	first.see(".error", "That code is wrong")
	first.enterCode(code)
	first.see("#welcome", "No game")
	first.await("connected")

	k.powerOff()
	first.see("#offline", "Cut off")
	k.powerOn()
	first.seeNo("#offline")
	first.open("/more")
	first.see("img.qr", "")

	invited := k.newPhone("/pair?code=" + k.Phones.Invitation())
	invited.ignoreErrors("status of 401")
	invited.see("#welcome", "No game")
	invited.await("connected")

	first.tap("summary", "Forget all phones")
	first.tap("button", "Yes")
	first.see("h1", "Pair with souschef")
	invited.see("h1", "Pair with souschef")
}
