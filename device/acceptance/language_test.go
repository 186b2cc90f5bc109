package acceptance

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/text"
)

func TestOnlyAnA00ROMOffersKatakana(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		wantInTurn := func(names ...string) {
			t.Helper()
			r.act("menu")
			r.act("choose Settings")
			r.act("press minus")
			for _, name := range names {
				r.act("press ok")
				if row := r.rows()[1]; !strings.Contains(row, name) {
					t.Fatalf("with rom = %q, the last setting is %q, want %s", r.config.LCD.ROM, row, name)
				}
			}
		}
		wantInTurn("Deutsch", "ｶﾀｶﾅ", "English", "Deutsch", "ｶﾀｶﾅ")
		r.config.LCD.ROM = "A02"
		r.act("unplug")
		wantInTurn("Deutsch", "English", "Deutsch")
	})
}

// streamRecorder is a recorder that accepts the write deadlines that an event stream sets.
type streamRecorder struct{ *httptest.ResponseRecorder }

func (streamRecorder) SetWriteDeadline(time.Time) error { return nil }

// browse sends a request from a phone whose browser asks for a language, and
// which leaves an event stream after a moment.
func (r *rig) browse(site http.Handler, method, path, accepted string, cookies ...*http.Cookie) *httptest.ResponseRecorder {
	ctx, leave := context.WithTimeout(r.t.Context(), time.Second)
	defer leave()
	request := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader("t.move=undo"))
	request.Header.Set("Accept-Language", accepted)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	reply := httptest.NewRecorder()
	site.ServeHTTP(streamRecorder{reply}, request)
	return reply
}

func (r *rig) wantInReply(reply *httptest.ResponseRecorder, words string) {
	r.t.Helper()
	if body := reply.Body.String(); !strings.Contains(body, words) || strings.Contains(body, text.Missing) {
		r.t.Errorf("want %q and nothing missing in:\n%s", words, body)
	}
}

func TestThePageFollowsEachBrowser(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		site := r.site()
		r.wantInReply(r.browse(site, http.MethodPost, "/page/moves", "ko"), "진행 중인 게임이 없습니다")
		for _, name := range []string{"rush", "alacarte"} {
			r.post(`{"game":"` + name + `","players":["A","B"]}`)
			for _, l := range messages.Languages() {
				for _, path := range []string{"/", "/log", "/setup", "/help", "/more", "/box", "/recipes"} {
					r.wantInReply(r.browse(site, http.MethodGet, path, l.Tag), `<html lang="`+l.Tag+`">`)
				}
				r.wantInReply(r.browse(site, http.MethodGet, "/page/events?view=log", l.Tag), l.Printer().Say("page.view.log"))
			}
		}
	})
}

func TestAChosenLanguageBeatsTheBrowsers(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		site := r.site()
		for query, want := range map[string]string{"?tag=ko": "ko", "?tag=en": "en", "": "ja", "?tag=xx": "ja"} {
			cookie, err := http.ParseSetCookie(r.browse(site, http.MethodPost, "/page/language"+query, "ja").Header().Get("Set-Cookie"))
			if err != nil {
				t.Fatal(query, err)
			}
			r.wantInReply(r.browse(site, http.MethodGet, "/more", "ja", cookie), `<html lang="`+want+`">`)
		}
	})
}
