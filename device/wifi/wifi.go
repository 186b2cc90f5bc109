// Package wifi keeps the box on a network: one that it knows, or else its own
// hotspot. The keys and the page only make wishes, and one loop grants them
// while no clock runs.
package wifi

import (
	"log/slog"
	"net"
	"strconv"
	"sync"

	"souschef/device/store/documents"
)

// Parts are what a manager works with.
type Parts struct {
	Radio Radio
	// Hotspot has the name and the password that the config file gives, if any.
	Hotspot Credentials
	// Host is the machine's name on a home network, and Port is the page's.
	Host string
	Port uint16
	// Playing reports whether a round is running.
	Playing func() bool
	Log     *slog.Logger
}

// stored is in no backup. The radio keeps the passwords of other networks.
type stored struct {
	Name     Name   `json:"name"`
	Password string `json:"password"`
	// StaysOwn is set if the hotspot was chosen over any known network.
	StaysOwn bool `json:"stays_own"`
}

// Manager runs the Wi-Fi. Its methods are safe for concurrent use, and only Run
// waits for the radio.
type Manager struct {
	parts   Parts
	doc     *documents.Doc[stored]
	changed chan struct{}

	mu      sync.Mutex
	link    Link
	wishes  wishes
	failure Failure
	news    int
	inReach []Network
	known   []Profile
}

// Status is the Wi-Fi at one moment.
type Status struct {
	Mode Mode
	// Network is the one that the box is on, or is joining.
	Network Name
	// Address is where phones on that network find the page, and HomeAddress
	// where most would on any home network. Both go after "http://".
	Address, HomeAddress string
	Hotspot              Hotspot
	// StaysOwn is set if the hotspot was chosen over any known network.
	StaysOwn bool
	// Due is set if a change is about to begin, and Waiting if a running round holds it up.
	Due, Waiting bool
	Failure      Failure
	// News counts the changes whose end somebody needs to be told.
	News int
	// InReach is from the last scan, the strongest first.
	InReach []Network
	Known   []Profile
}

// Failure tells why the box is not where it was meant to be. The zero value is none.
type Failure struct {
	Cause   Cause
	Network Name
}

// New gives a manager, which must then be run.
func New(docs *documents.Store, parts Parts) *Manager {
	m := &Manager{parts: parts, doc: documents.Load(docs, "wifi", stored{}), changed: make(chan struct{}, 1), link: Link{Mode: NoRadio}}
	if made := m.doc.Get(); made.Name == "" || made.Password == "" {
		m.doc.Update(func(stored) stored { return stored{Name: newName(), Password: newPassword()} })
	}
	return m
}

// Status tells how things stand. Its slices must not be changed.
func (m *Manager) Status() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := Status{
		Mode: m.link.Mode, Network: m.link.Name, HomeAddress: m.withPort(m.parts.Host + ".local"),
		Hotspot: m.hotspot(), StaysOwn: m.doc.Get().StaysOwn,
		Failure: m.failure, News: m.news, InReach: m.inReach, Known: m.known,
	}
	if m.link.Address.IsValid() {
		s.Address = m.withPort(m.link.Address.String())
	}
	s.Due = s.Mode != NoRadio && (m.wishes.any() || s.Mode != Changing && !m.suits(m.link))
	s.Waiting = s.Due && m.parts.Playing()
	return s
}

// Changed signals to one receiver that the status may differ.
func (m *Manager) Changed() <-chan struct{} { return m.changed }

// suits reports whether a link may stay as it is.
func (m *Manager) suits(link Link) bool {
	return link.Mode == Own && link.Credentials == m.hotspot().Credentials || link.Mode == Home && !m.doc.Get().StaysOwn
}

func (m *Manager) withPort(host string) string {
	if m.parts.Port == 80 {
		return host
	}
	return net.JoinHostPort(host, strconv.Itoa(int(m.parts.Port)))
}

// update changes the fields that the mutex guards.
func (m *Manager) update(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
	select {
	case m.changed <- struct{}{}:
	default:
	}
}
