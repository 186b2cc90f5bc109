package wifi

import (
	"encoding/hex"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"souschef/game"
)

const (
	maxNameBytes             = 32
	minPassword, maxPassword = 8, 63
	// keyBytes is the length of a key, which may be given in hexadecimal for a password.
	keyBytes = 32

	// replyTime lets the reply to a wish reach its phone, before the network goes.
	replyTime = 2 * time.Second
)

// wishes are what has been asked for, and not yet begun.
type wishes struct {
	join       *Credentials
	home, scan bool
	forget     []Name
	notBefore  time.Time
}

func (w wishes) any() bool { return w.join != nil || w.home || w.scan || len(w.forget) > 0 }

func (m *Manager) request(add func(*wishes)) {
	m.update(func() {
		add(&m.wishes)
		m.wishes.notBefore = time.Now().Add(replyTime)
	})
}

// Join has the box join a network, and keep it if that works. It refuses what no
// network could be called, or have for a password.
func (m *Manager) Join(network Credentials) error {
	switch {
	case network.Name == "" || len(network.Name) > maxNameBytes:
		return game.RefuseBecause(game.BadMove, "wifi-name", game.Object{"max": maxNameBytes})
	case network.Password != "" && !isPassword(network.Password):
		return game.RefuseBecause(game.BadMove, "wifi-password", game.Object{"min": minPassword, "max": maxPassword})
	}
	m.request(func(w *wishes) { w.join, w.home, m.failure = &network, false, Failure{} })
	return nil
}

func isPassword(text string) bool {
	if key, err := hex.DecodeString(text); err == nil && len(key) == keyBytes {
		return true
	}
	return len(text) >= minPassword && len(text) <= maxPassword && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// UseOwn has the box stay on its hotspot, after a restart too.
func (m *Manager) UseOwn() { m.use(true) }

// UseHome has the box look for a known network, now and at each start.
func (m *Manager) UseHome() { m.use(false) }

func (m *Manager) use(own bool) {
	m.request(func(w *wishes) {
		w.join, w.home, m.failure = nil, !own, Failure{}
		m.setStaysOwn(own)
	})
}

func (m *Manager) setStaysOwn(own bool) {
	m.doc.Update(func(s stored) stored {
		s.StaysOwn = own
		return s
	})
}

// Scan has the box list the networks in reach again. The hotspot closes meanwhile.
func (m *Manager) Scan() { m.request(func(w *wishes) { w.scan = true }) }

// Forget has the box forget a network, if it was the box that stored it.
func (m *Manager) Forget(name Name) {
	m.request(func(w *wishes) {
		ours := slices.ContainsFunc(m.known, func(p Profile) bool { return p.Ours && p.Name == name })
		if ours && !slices.Contains(w.forget, name) {
			w.forget = append(w.forget, name)
		}
	})
}

// takeWishes gives false while nothing may change.
func (m *Manager) takeWishes() (taken wishes, free bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.parts.Playing() || time.Now().Before(m.wishes.notBefore) {
		return wishes{}, false
	}
	// A scan stays queued until one begins, since the radio may be busy changing its link.
	taken, m.wishes = m.wishes, wishes{scan: m.wishes.scan}
	return taken, true
}
