package pairing

import (
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/store/documents"
	"souschef/device/testkit/disktest"
)

func load(t *testing.T, card *disktest.FS) *Phones {
	docs := documents.Open(card, "data", slog.New(slog.DiscardHandler))
	t.Cleanup(func() {
		if err := docs.Close(); err != nil {
			t.Error(err)
		}
	})
	return Load(docs, Options{})
}

func withPhones(t *testing.T, test func(t *testing.T, p *Phones)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, load(t, disktest.New())) })
}

func client(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

func wantTry(t *testing.T, p *Phones, from int, code, want string) (token string) {
	t.Helper()
	token, _, err := p.Pair(client(from), code)
	got := "paired"
	if tooMany, ok := errors.AsType[*TooManyTriesError](err); ok {
		got = "wait " + tooMany.Wait.String()
	} else if err != nil {
		got = "wrong"
	}
	if got != want {
		t.Fatalf("%q from %d: got %s, want %s", code, from, got, want)
	}
	return token
}

func admits(t *testing.T, p *Phones, token string) bool {
	_, done, paired := p.Authenticate(t.Context(), token)
	if paired {
		done()
	}
	return paired
}

func TestCodesWorkUntilTheirGraceIsOver(t *testing.T) {
	withPhones(t, func(t *testing.T, p *Phones) {
		wantTry(t, p, 1, "", "wrong")
		code, _ := p.Code()
		invitation := p.Invitation()
		time.Sleep(6*time.Minute - time.Nanosecond)
		p.Code()
		wantTry(t, p, 1, code, "paired")
		time.Sleep(time.Nanosecond)
		wantTry(t, p, 1, code, "wrong")
		time.Sleep(4*time.Minute - time.Nanosecond)
		wantTry(t, p, 1, invitation, "paired")
		time.Sleep(time.Nanosecond)
		wantTry(t, p, 1, invitation, "wrong")
	})
}

func TestOneClientCannotLockOutTheTable(t *testing.T) {
	withPhones(t, func(t *testing.T, p *Phones) {
		for range clientBurst {
			wantTry(t, p, 1, "x", "wrong")
		}
		for range 100 {
			code, _ := p.Code()
			wantTry(t, p, 1, code, "wait 30s")
			wantTry(t, p, 2, code, "paired")
			time.Sleep(clientInterval)
			wantTry(t, p, 1, "x", "wrong")
		}
	})
}

func TestManyClientsShareALimitThatAnInvitationOrAResetGetsPast(t *testing.T) {
	withPhones(t, func(t *testing.T, p *Phones) {
		code, _ := p.Code()
		for n := range overallBurst {
			wantTry(t, p, n, "x", "wrong")
		}
		wantTry(t, p, 99, code, "wait 5s")
		wantTry(t, p, 99, p.Invitation(), "paired")
		p.ResetLimits()
		wantTry(t, p, 99, code, "paired")
	})
}

func TestPairingAndForgettingOutliveAPowerCut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		p := load(t, card)
		token := wantTry(t, p, 1, p.Invitation(), "paired")
		synctest.Wait()
		card = card.Reboot(t, disktest.Drop)
		if p = load(t, card); !admits(t, p, token) {
			t.Error("the phone is no longer paired")
		}
		file, err := card.Open("data/phones.json")
		if err != nil {
			t.Fatal(err)
		}
		if content, err := io.ReadAll(file); errors.Join(err, file.Close()) != nil || strings.Contains(string(content), token) {
			t.Errorf("the card holds %s (%v)", content, err)
		}

		code, _ := p.Code()
		invitation := p.Invitation()
		p.Forget().Wait(t.Context())
		wantTry(t, p, 1, code, "wrong")
		wantTry(t, p, 1, invitation, "wrong")
		if admits(t, load(t, card.Reboot(t, disktest.Drop)), token) {
			t.Error("a forgotten phone is back")
		}
	})
}

func TestOnePhoneTooManyEvictsTheOldest(t *testing.T) {
	withPhones(t, func(t *testing.T, p *Phones) {
		var tokens []string
		for range maxPhones + 1 {
			tokens = append(tokens, wantTry(t, p, 1, p.Invitation(), "paired"))
		}
		if admits(t, p, tokens[0]) || !admits(t, p, tokens[1]) {
			t.Error("not just the oldest was displaced")
		}
	})
}

func TestThePreferredAddressIsShown(t *testing.T) {
	for own, want := range map[string]string{
		"127.0.0.1 fe80::1 2001:db8::1 192.168.1.5 172.17.0.1": "192.168.1.5",
		"127.0.0.1 2001:db8::1 192.0.2.1":                      "192.0.2.1",
		"169.254.0.9 2001:db8::1":                              "2001:db8::1",
		"127.0.0.1 ::1 fe80::1":                                "invalid IP",
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(own) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := preferredAddress(addresses).String(); got != want {
			t.Errorf("of %s: got %s, want %s", own, got, want)
		}
	}
}
