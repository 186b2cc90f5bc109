package wifi

import (
	"cmp"
	"crypto/rand"
	"net/netip"
	"strings"
)

// HotspotAddress is the box's address on its own network. It is easy to type,
// and unlike any router's.
var HotspotAddress = netip.MustParsePrefix("10.9.8.7/24")

// Hotspot is how phones join the box's own network, whether or not it is open.
type Hotspot struct {
	Credentials
	// Address is what a browser needs after "http://".
	Address string
	// Fixed is set if the config file gives the password, which is then never renewed.
	Fixed bool
}

var qrEscaper = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`)

// QR gives the text of the QR code with which a phone's camera joins.
func (h Hotspot) QR() string {
	return "WIFI:T:WPA;S:" + qrEscaper.Replace(string(h.Name)) + ";P:" + qrEscaper.Replace(h.Password) + ";;"
}

func (m *Manager) hotspot() Hotspot {
	made, given := m.doc.Get(), m.parts.Hotspot
	return Hotspot{
		Credentials: Credentials{cmp.Or(given.Name, made.Name), cmp.Or(given.Password, made.Password)},
		Address:     m.withPort(HotspotAddress.Addr().String()), Fixed: given.Password != "",
	}
}

// Admits reports whether a connection to the box comes from a phone that joined
// the hotspot with its present password. A client on another interface can claim
// such an address, but the replies go to the hotspot, so it never connects.
func (m *Manager) Admits(local, remote netip.Addr) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.link.Mode == Own && m.link.Credentials == m.hotspot().Credentials &&
		local == HotspotAddress.Addr() && remote != local && HotspotAddress.Contains(remote)
}

// Renew changes the password, unless it is fixed. Phones that joined with the
// old one are no longer admitted, even while the hotspot has to stay as it is.
func (m *Manager) Renew() {
	m.request(func(*wishes) {
		m.doc.Update(func(s stored) stored {
			s.Password = newPassword()
			return s
		})
	})
}

func newName() Name { return Name("souschef-" + random("0123456789", 4)) }

// newPassword has 46 bits. It needs no shift key, and has no letter that an LCD
// draws like another or like a digit.
func newPassword() string { return random("abcdefhkmnrstuvwxyz", 11) }

func random(alphabet string, length int) string {
	var text []byte
	for len(text) < length {
		var b [1]byte
		rand.Read(b[:])
		if int(b[0]) < len(alphabet) {
			text = append(text, alphabet[b[0]])
		}
	}
	return string(text)
}
