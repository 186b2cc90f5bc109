//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"souschef/device/testkit/wifitest"
	"souschef/device/wifi"
)

// attic has a name that a browser could not send back as text.
var attic = wifi.Credentials{Name: "Attic \xff\n<b>\"台所\"", Password: " spaces count "}

// withWiFi has the box on its hotspot, with a stored network that no longer takes its password.
func withWiFi(k *kitchen) {
	long := wifi.Name(strings.Repeat("W", 32))
	k.radio = new(wifitest.Radio)
	k.radio.Change(func(w *wifitest.World) {
		w.Routers = []wifitest.Router{
			{Credentials: attic, Strength: 80},
			{Credentials: wifi.Credentials{Name: long, Password: "a new one"}, Strength: 60},
			{Credentials: wifi.Credentials{Name: "Café"}, Strength: 20},
		}
		w.Stored = []wifitest.Stored{{Credentials: wifi.Credentials{Name: long}, Ours: true}, {Credentials: wifi.Credentials{Name: "Office"}}}
	})
}

func TestJoiningAndForgettingANetwork(t *testing.T) {
	p := newKitchen(t, withWiFi).newPhone("/more")
	id := fmt.Sprintf("%x", string(attic.Name))
	p.tap("a", "Wi-Fi")
	p.tap("#wifi-"+id+" summary", `Attic ??<b>"台所"`)
	p.fill("#wifi-"+id+" [name=password]", attic.Password)
	p.tap("#wifi-"+id+" button", "Join")
	p.see("#wifi-now", `is on “Attic ??<b>"台所"”`)
	p.tap("#wifi-known-"+id+" button", "Forget")
	p.see("#wifi-now", "on its own Wi-Fi")
	p.seeNo("#wifi-known-" + id)
}

func TestNothingOverlapsInTheWiFiViewAndItIsAccessible(t *testing.T) {
	a := newAuditor(newKitchen(t, withWiFi))
	a.open("/wifi")
	a.see("#wifi-failure", "did not take the password")
	a.audit("/wifi")
	a.wantNoOverlaps("/wifi")
}
