package acceptance

import (
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/width"
)

func TestHistoryIsPagedBothWays(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		for range 22 {
			r.post(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"start"}`, `{"move":"time-up"}`)
		}
		r.wantReadable("/history", "Older games", "!Newer games")
		r.wantReadable("/history?skip=20", "Newer games", "!Older games")
		r.wantInView("/history?game=rush&skip=21", `href="/history?game=rush&amp;skip=1"`)
		r.wantReadable("/history?skip=900", "Newer games There are no older games.", "!No game is stored")
		r.wantInView("/history?skip=900", `id="newer" href="/history?"`)
	})
}

func TestAnUnknownAddressIsAPageInThePhonesLanguage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		reply := r.request(http.MethodGet, "/kitchen", "", "Accept-Language", "ja")
		if page := reply.Body.String(); reply.Code != http.StatusNotFound || !strings.Contains(page, "ページがありません") || !strings.Contains(page, "<nav") {
			t.Errorf("got %d:\n%s", reply.Code, page)
		}
		r.open("/page/events?view=not-found")
		r.wantReadable("/more", "!No such page")
	})
}

func TestSwitchesAreNamedInWords(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.fitSwitches()
		r.wantReadable("/box", "○ Oven 1", "!oven-1")
	})
}

func TestOneBadEntryDoesNotVoidAcceptLanguage(t *testing.T) {
	t.Parallel()
	for accepted, want := range map[string]string{
		"ja-JP-mac,ja;q=0.9": "ja", "ja-JP-mac": "ja", "ja-JP-mac,en;q=0.5": "ja", "en;q=0.1,ko_KR.UTF-8": "ko",
		"@@,ko;q=0.8,en;q=0.2": "ko", "en;q=much,ja": "ja", "ko;q=0,ja-JP-mac;q=0.3": "ja", "@@": "en", "": "en",
	} {
		if got := messages.Match(accepted).Tag; got != want {
			t.Errorf("%q matches %s, want %s", accepted, got, want)
		}
	}
}

func TestFullWidthDigitsPair(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withPairing(lanAddress))
		r.pair()
		digits, _ := r.Phones.Code()
		if _, _, err := r.Phones.Pair(netip.Addr{}, width.Widen.String(digits[:3]+" "+digits[3:])); err != nil {
			t.Error(err)
		}
	})
}

func TestTheMoreViewRefreshesItsQRCode(t *testing.T) {
	t.Parallel()
	picture := regexp.MustCompile(`src="(/phones/qr.svg[^"]*)" data-renew-s="60"`)
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withPairing(lanAddress))
		r.pair()
		first := picture.FindStringSubmatch(r.open("/more"))
		time.Sleep(time.Minute)
		second := picture.FindStringSubmatch(r.open("/more"))
		if first == nil || second == nil || first[1] == second[1] {
			t.Fatalf("the picture is %q, and a minute later %q", first, second)
		}
		r.wantInView(second[1], "<svg")
	})
}
