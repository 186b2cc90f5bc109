package acceptance

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
)

// submit sends a form as a browser does whose scripts have not loaded.
func (r *rig) submit(path string, form url.Values) (status int, page string) {
	request := httptest.NewRequestWithContext(r.t.Context(), http.MethodPost, "http://localhost"+path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", formType)
	reply := httptest.NewRecorder()
	r.site().ServeHTTP(reply, request)
	return reply.Code, reply.Body.String()
}

func TestTheServerAsksWhatNoScriptHasAsked(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Red"]}`, `{"move":"fix","coins":7}`, `{"game":"rush","players":["Blue"]}`)
		status, page := r.submit("/page/history/delete", formAsDrawn(r.open("/game?id=1"), "history/delete"))
		if status != http.StatusConflict || !strings.Contains(page, "Are you sure?") || !hasGameOf("Red", true)(r) {
			t.Fatalf("it did not ask first: %d %s", status, page)
		}
		if status, page = r.submit("/page/history/delete", formAsDrawn(page, `id="answer"`)); status != http.StatusSeeOther || !hasGameOf("Red", false)(r) {
			t.Errorf("the answer did not delete the game: %d %s", status, page)
		}
	})
}
