package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/boombuler/barcode/qr"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/web"
)

func lanAddress() netip.AddrPort { return netip.MustParseAddrPort("192.0.2.7:8080") }

// withPairing runs a test on a box that has a network address, and so requires pairing.
func withPairing(t *testing.T, test func(t *testing.T, r *rig)) {
	t.Helper()
	withNetwork(t, config.Default(), box.Network{Address: lanAddress}, test)
}

func (r *rig) lcd() string {
	r.t.Helper()
	synctest.Wait()
	frame, err := r.box.Screen(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return strings.Join(frame.Rows, "\n")
}

// requestCode opens the page unpaired, and reads the code off the LCD.
func (r *rig) requestCode() string {
	r.t.Helper()
	r.visit(http.MethodGet, "/", "").want(401, nil).says(`<form method="post" action="/pair"`)
	code := regexp.MustCompile(`\d{3} \d{3}`).FindString(r.lcd())
	if code == "" {
		r.t.Fatalf("no code on the LCD:\n%s", r.lcd())
	}
	return code
}

// pair pairs a phone, and returns the value of an Authorization header.
func (r *rig) pair() string {
	r.t.Helper()
	var paired struct{ Token string }
	got := r.post("pair", fmt.Sprintf(`{"code":%q}`, r.requestCode())).want(200, fields{"saved": true})
	if err := json.Unmarshal(got.Body.Bytes(), &paired); err != nil {
		r.t.Fatal(err)
	}
	time.Sleep(time.Minute) // for the LCD's "Phone paired" to pass
	return "Bearer " + paired.Token
}

func TestNothingIsReadOrChangedUnpairedNotEvenFromLoopback(t *testing.T) {
	withPairing(t, func(t *testing.T, r *rig) {
		for _, route := range web.APIRoutes(r.options()) {
			if method, path, _ := strings.Cut(route, " "); path != "/api/v1/pair" {
				asked := request(method, strings.TrimPrefix(path, "/api/v1/"), strings.NewReader(twoPlayers))
				asked.RemoteAddr = "127.0.0.1:1234"
				r.do(asked, "Authorization", "Bearer made-up").want(401, fields{"code": "unpaired"})
			}
		}
		for _, path := range []string{"/", "/recipes", "/phones/qr.svg", "/assets/../recipes", "/assets/%2e%2e/recipes", "/assets%2fx"} {
			r.visit(http.MethodGet, path, "").want(401, nil)
		}
		for _, path := range []string{"/phones/forget", "/assets/page.css", "/move"} {
			r.visit(http.MethodPost, path, "").want(401, nil)
		}
		r.visit(http.MethodGet, "/assets/page.css", "").want(200, nil).says(thePage)
		if revision := r.box.Table.Snapshot().Revision; revision != 0 {
			t.Errorf("the table is at revision %d", revision)
		}
	})
}

func TestTheFormPairsAPhoneByCookie(t *testing.T) {
	withPairing(t, func(t *testing.T, r *rig) {
		code := r.requestCode()
		r.visit(http.MethodPost, "/pair", "code=wrong").want(401, nil).says(`role="alert"`)
		r.visit(http.MethodPost, "/pair", "code="+strings.Repeat("1", 64<<10)).want(413, nil)
		got := r.visit(http.MethodPost, "/pair", "code="+url.QueryEscape(code)).want(303, nil)
		cookie, err := http.ParseSetCookie(got.Header().Get("Set-Cookie"))
		if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge <= 0 {
			t.Fatalf("got the cookie %v, %v", cookie, err)
		}
		r.visit(http.MethodGet, "/", "", "Cookie", cookie.Name+"="+cookie.Value).want(200, nil).says(thePage)
	})
}

func TestWrongCodesAreRateLimited(t *testing.T) {
	withPairing(t, func(t *testing.T, r *rig) {
		right := fmt.Sprintf(`{"code":%q}`, r.requestCode())
		r.post("pair", `{"code":123456}`).want(400, nil)
		for range 5 {
			r.post("pair", `{"code":"wrong"}`).want(401, fields{"code": "wrong-code"})
		}
		if wait := r.post("pair", right).want(429, fields{"code": "too-many-tries"}).Header().Get("Retry-After"); wait != "30" {
			t.Errorf("Retry-After: %q", wait)
		}
		other := request(http.MethodPost, "pair", strings.NewReader(right))
		other.RemoteAddr = "192.0.2.99:1234"
		r.do(other).want(200, nil)
	})
}

func TestTheQRCodeBringsInTheNextPhone(t *testing.T) {
	withPairing(t, func(t *testing.T, r *rig) {
		svg := r.visit(http.MethodGet, "/phones/qr.svg", "", "Authorization", r.pair()).want(200, nil).Body.String()
		link := "/pair?code=" + r.box.Phones.Invitation()
		code, err := qr.Encode("http://192.0.2.7:8080"+link, qr.M, qr.Unicode)
		if err != nil {
			t.Fatal("cannot encode the link:", err)
		}
		for y := range code.Bounds().Dy() {
			for x := range code.Bounds().Dx() {
				if red, _, _, _ := code.At(x, y).RGBA(); strings.Contains(svg, fmt.Sprintf("M%d %dh", x+4, y+4)) != (red == 0) {
					t.Fatalf("the picture differs from the link's at %d, %d", x, y)
				}
			}
		}
		r.visit(http.MethodGet, link, "").want(303, nil)
		if count := r.box.Phones.Count(); count != 2 {
			t.Errorf("%d phones are paired", count)
		}
	})
}

func TestForgettingEndsStreamsAndTokens(t *testing.T) {
	withPairing(t, func(t *testing.T, r *rig) {
		first, second := r.pair(), r.pair()
		phone := r.listenOn(r.serve(), "Authorization: "+first)
		phone.next()
		r.visit(http.MethodPost, "/phones/forget", "", "Authorization", second).want(303, nil)
		if line := phone.next(); line != "" {
			t.Errorf("the stream went on with %q", line)
		}
		r.get("state", "Authorization", first).want(401, nil)
		r.get("state", "Authorization", second).want(401, nil)
	})
}

func TestThePasswordOfTheConfigPairsWithinTheLimits(t *testing.T) {
	password := strings.Repeat("Long one ", 7)
	withPairing(t, func(_ *testing.T, r *rig) {
		r.post("pair", `{"code":" "}`).want(401, fields{"code": "wrong-code"})
	})
	withNetwork(t, config.Default(), box.Network{Address: lanAddress, Password: password}, func(_ *testing.T, r *rig) {
		r.post("pair", `{"code":" "}`).want(401, fields{"code": "wrong-code"})
		r.visit(http.MethodGet, "/", "").want(401, nil).says(`maxlength="63"`)
		r.visit(http.MethodPost, "/pair", "code="+url.QueryEscape(password)).want(303, nil)
		r.post("pair", fmt.Sprintf(`{"code":%q}`, password)).want(200, nil)
		for range 4 {
			r.post("pair", fmt.Sprintf(`{"code":%q}`, strings.ToLower(password))).want(401, fields{"code": "wrong-code"})
		}
		r.post("pair", fmt.Sprintf(`{"code":%q}`, password)).want(429, nil)
	})
}
