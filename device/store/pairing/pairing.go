// Package pairing decides which phones may use a box that listens beyond
// loopback. A phone trades the code on the LCD, or an invitation from a phone
// that is already paired, for a token that lasts until the box forgets it.
package pairing

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/width"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
)

// MaxPhones is how many phones are remembered. One more displaces the oldest.
const MaxPhones = 256

// ErrWrongCode says that a code is not, or no longer, the box's.
var ErrWrongCode = errors.New("wrong code")

// Event is something that the LCD may want to show.
type Event int

// The events.
const (
	// UnpairedVisit says that an unpaired phone has opened the page.
	UnpairedVisit Event = iota + 1
	// Paired says that a phone has just paired.
	Paired
)

type stored struct {
	// Hashes are of the tokens, oldest first, so that a copy of the SD card lets nobody in.
	Hashes []string `json:"token_sha256"`
}

// Phones are the paired phones. Their methods are safe for concurrent use.
type Phones struct {
	doc    *documents.Doc[stored]
	events chan Event

	address func() netip.AddrPort
	// password is the hash of [Options.Password], or "".
	password string
	hotspot  Hotspot

	mu               sync.Mutex
	code, invitation secret
	limits           limits
	// forgotten is closed and replaced when all phones are forgotten.
	forgotten chan struct{}
}

// Options say whether phones must pair, and what they may use in place of the code.
type Options struct {
	// Address turns pairing on. It tells where phones find the box now, or returns
	// the zero value while the box is on no network.
	Address func() netip.AddrPort
	// Password, if set, is accepted like the code, for a box with no LCD.
	Password string
	// Hotspot, if set, admits its phones with no token. Forgetting all phones renews it.
	Hotspot Hotspot
}

// Load reads the paired phones from the store.
func Load(docs *documents.Store, options Options) *Phones {
	p := &Phones{
		doc: documents.Load(docs, "phones", stored{}), events: make(chan Event, 8), address: options.Address, hotspot: options.Hotspot,
		code: newCode(), invitation: newInvitation(), limits: newLimits(), forgotten: make(chan struct{}),
	}
	if options.Password != "" {
		p.password = hash(normalise(options.Password))
	}
	return p
}

// AcceptsPassword reports whether a password pairs a phone.
func (p *Phones) AcceptsPassword() bool { return p.password != "" }

// Required reports whether pairing is on.
func (p *Phones) Required() bool { return p.address != nil }

// Address tells where phones find the box. Pairing must be on.
func (p *Phones) Address() netip.AddrPort { return p.address() }

// Count tells how many phones are paired.
func (p *Phones) Count() int { return len(p.doc.Get().Hashes) }

// Events is for one receiver. Events are dropped while its buffer is full.
func (p *Phones) Events() <-chan Event { return p.events }

// NotifyUnpaired says that an unpaired phone has opened the page.
func (p *Phones) NotifyUnpaired() { p.emit(UnpairedVisit) }

// Code gives the digits to show, and when to ask again. No code is accepted
// until this has been called.
func (p *Phones) Code() (digits string, until time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.code.show(time.Now())
}

// Invitation gives a code for a QR code to carry, which is too long to guess.
func (p *Phones) Invitation() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	invitation, _ := p.invitation.show(time.Now())
	return invitation
}

// ResetLimits forgets all wrong codes. It is for someone who stands at the box.
func (p *Phones) ResetLimits() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.limits = newLimits()
}

// Pair trades a code, an invitation or the password for a token. It fails with [ErrWrongCode]
// or a [*TooManyTriesError].
func (p *Phones) Pair(client netip.Addr, code string) (token string, saved disk.Receipt, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.check(client, normalise(code), time.Now()); err != nil {
		return "", disk.Receipt{}, err
	}
	token = rand.Text()
	saved = p.doc.Update(func(s stored) stored {
		return stored{append(s.Hashes[max(len(s.Hashes)+1-MaxPhones, 0):], hash(token))}
	})
	p.emit(Paired)
	return token, saved, nil
}

func (p *Phones) check(client netip.Addr, code string, now time.Time) error {
	// An invitation needs no limit, so it works however hard others are guessing.
	if p.invitation.matches(code, now) {
		return nil
	}
	if wait := p.limits.wait(client, now); wait > 0 {
		return &TooManyTriesError{wait}
	}
	if !p.code.matches(code, now) && hash(code) != p.password {
		p.limits.charge(client, now)
		return ErrWrongCode
	}
	return nil
}

// Authenticate reports whether a token is that of a paired phone. If so, it gives a
// context that also ends when the phone is forgotten, and must be cancelled.
func (p *Phones) Authenticate(ctx context.Context, token string) (_ context.Context, _ context.CancelFunc, paired bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	// No constant-time comparison is needed: timing could leak only a hash.
	if !slices.Contains(p.doc.Get().Hashes, hash(token)) {
		return nil, nil, false
	}
	ctx, cancel := p.untilForgotten(ctx)
	return ctx, cancel, true
}

func (p *Phones) untilForgotten(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	forgotten := p.forgotten
	go func() {
		select {
		case <-forgotten:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

// Forget unpairs every phone, and voids the codes that they may have seen.
func (p *Phones) Forget() disk.Receipt {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.hotspot != nil {
		p.hotspot.Renew() // It is saved with the phones, so one receipt does for both.
	}
	close(p.forgotten)
	p.code, p.invitation, p.forgotten = newCode(), newInvitation(), make(chan struct{})
	return p.doc.Update(func(stored) stored { return stored{} })
}

func (p *Phones) emit(event Event) {
	select {
	case p.events <- event:
	default:
	}
}

// normalise undoes what a phone's keyboard may do to a code.
func normalise(code string) string {
	return strings.Join(strings.Fields(width.Fold.String(code)), "")
}

// hash needs no salt and no stretching, since a token has 130 random bits.
func hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
