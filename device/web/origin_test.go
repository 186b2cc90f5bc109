package web_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestAForeignOriginIsRefusedOnEveryKindOfRequest(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		for _, origin := range []string{"http://other.example", "http://localhost:81", "http://localhost.example", "null"} {
			r.post("games", twoPlayers, "Origin", origin).want(403, fields{"code": "foreign-origin"})
			r.get("state", "Origin", origin).want(403, nil)
			r.get("events", "Origin", origin).want(403, nil)
			r.visit(http.MethodGet, "/", "", "Origin", origin).want(403, nil)
		}
		r.get("state", "Origin", "http://localhost").want(200, fields{"phase": "idle"})
	})
}

func TestTheBoxAnswersOnlyToItsOwnNames(t *testing.T) {
	own, err := os.Hostname()
	if err != nil {
		t.Fatal(err)
	}
	short, _, _ := strings.Cut(own, ".")
	withBox(t, func(_ *testing.T, r *rig) {
		for host, status := range map[string]int{
			"192.0.2.1:8080": 200, "[2001:db8::1]:8080": 200, "LOCALHOST": 200, own: 200, short + ".local:80": 200, "Kitchen.lan.:80": 200,
			"other.example": 403, "localhost.example": 403, "192.0.2.1.example": 403, "a.kitchen.lan": 403, "": 403,
		} {
			asked := request(http.MethodGet, "state", nil)
			asked.Host = host
			r.do(asked).want(status, nil)
		}
	})
}

func TestEveryReplyCarriesTheContentSecurityPolicy(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		for _, got := range []reply{r.get("state"), r.get("nothing"), r.get("state", "Origin", "null"), r.visit(http.MethodGet, "/", "")} {
			policy := got.Header().Get("Content-Security-Policy")
			if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
				got.Header().Get("X-Content-Type-Options") != "nosniff" || got.Header().Get("Referrer-Policy") == "" {
				t.Errorf("a %d has the headers %v", got.Code, got.Header())
			}
		}
	})
}

func TestTheAPIsFailuresAreJSONAndTheRestIsThePages(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		r.get("nothing").want(404, fields{"code": "not-found"})
		r.post("pair", `{"code":"1"}`).want(404, nil).says("needs no pairing")
		if allow := r.get("moves").want(405, fields{"code": "wrong-method"}).Header().Get("Allow"); allow != "POST" {
			t.Errorf("Allow: %q", allow)
		}
		r.visit(http.MethodGet, "/anything", "").want(200, nil).says(thePage)
	})
}
