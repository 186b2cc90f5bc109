//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

func TestADoubleTapCountsOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	p := k.newPhone("/")
	before := k.revision()

	// The taps carry their own timestamps, so a busy machine does not change the gap between them.
	// The second is sent after the box has answered the first.
	first := time.Now()
	for _, when := range []time.Time{first, first.Add(150 * time.Millisecond)} {
		p.catchUp()
		at := ask[struct{ X, Y float64 }](p, "aim", "#one-unfinished button", "One unfinished")
		stamp := input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
		command(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", Timestamp: stamp, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
		command(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", Timestamp: stamp, TouchPoints: []*input.TouchPoint{}})
		p.await("tapped")
		p.await("idle")
	}
	k.wantMoves(before, 1)
}

func TestAnImpatientTapOnAnEmptiedFormCountsOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	p := k.newPhone("/")
	p.fill(`#office > form [name="n.coins"]`, "12")
	before := k.revision()
	release := k.delayNextPost()
	p.touch("#office button", "Count coins")
	p.touch("#office button", "Count coins")
	p.see("#message", "already on its way")
	release()
	p.await("idle")
	k.wantMoves(before, 1)
}

func TestARetryCountsOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	p := k.newPhone("/")
	p.ignoreErrors("net::ERR_")
	before := k.revision()
	k.onNextPost(func(w http.ResponseWriter, r *http.Request, box http.Handler) {
		box.ServeHTTP(httptest.NewRecorder(), r)
		// The browser does not retry a truncated reply by itself, so the page must.
		w.Header().Set("Content-Length", "1")
	})

	p.tap("#office button", "Tip")
	p.seeNo("#message")
	k.wantMoves(before, 1)
}

func TestTheSecondPhoneToEnterOneRollIsAsked(t *testing.T) {
	for answer, moves := range map[string]int64{"Cancel": 1, "OK": 2} {
		t.Run(answer, func(t *testing.T) {
			k := newKitchen(t)
			k.play(alacarteForTwo,
				`{"move":"pick","player":1,"dish":{"colour":"red","points":1,"heat":[5,6]}}`,
				`{"move":"pick","player":2,"dish":{"colour":"blue","points":1,"heat":[5,6]}}`)
			quick, slow := k.newPhone("/"), k.newPhone("/")
			slow.ignoreErrors("status of 409")
			slow.declines.Store(answer == "Cancel")
			before := k.revision()

			release := k.delayNextPost()
			slow.touch("#seat-1 .die button", "2")
			k.awaitDelayed()
			quick.tap("#seat-1 .die button", "2")
			release()
			slow.await("idle")
			slow.seeNo("#message")
			k.wantMoves(before, moves)
		})
	}
}
