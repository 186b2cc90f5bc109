//go:build browser

package browsertest

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/probe.js
var probe string

const (
	phoneWidth, phoneHeight   = 360, 740
	tabletWidth, tabletHeight = 1024, 768
)

// phone is a 360 px touch screen with its own cookies and the wrong date. An error on its console,
// such as a violation of the content security policy, fails the test.
type phone struct {
	t       *testing.T
	ctx     context.Context
	kitchen *kitchen
	taps    int
	// declines makes it answer each question with Cancel.
	declines atomic.Bool

	mu              sync.Mutex
	errors, ignored []string
}

func (k *kitchen) newPhone(path string) *phone {
	k.t.Helper()
	shared, err := chromium()
	if err != nil {
		k.t.Fatal("cannot start Chromium:", err)
	}
	ctx, closePhone := chromedp.NewContext(shared, chromedp.WithNewBrowserContext())
	p := &phone{t: k.t, ctx: ctx, kitchen: k}
	k.t.Cleanup(func() {
		closePhone()
		p.reportErrors()
	})
	must(k.t, chromedp.Listen(ctx, p.onEvent))
	p.resize(phoneWidth, phoneHeight)
	command(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	p.open(path)
	return p
}

func (p *phone) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (p *phone) onEvent(event any) {
	switch e := event.(type) {
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			p.noteError(e.Entry.Text + " " + e.Entry.URL)
		}
	case *runtime.EventExceptionThrown:
		p.noteError((&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			args, _ := json.Marshal(e.Args) // They came as JSON.
			p.noteError(string(args))
		}
	case *page.EventJavascriptDialogOpening:
		go p.answerDialog() // A listener may not send commands.
	}
}

func (p *phone) answerDialog() {
	_, err := chromedp.Call(p.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: !p.declines.Load()})
	if err != nil && p.ctx.Err() == nil {
		p.noteError(err.Error())
	}
}

func (p *phone) noteError(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.errors = append(p.errors, text)
}

// ignoreErrors allows console errors that contain text.
func (p *phone) ignoreErrors(text string) { p.ignored = append(p.ignored, text) }

func (p *phone) reportErrors() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range p.errors {
		if !slices.ContainsFunc(p.ignored, func(part string) bool { return strings.Contains(text, part) }) {
			p.t.Errorf("on the console: %s", text)
		}
	}
}

func (p *phone) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	must(p.t, chromedp.Do(ctx, actions...))
}

func command[P, R any](p *phone, cmd cdp.Command[P, R], params P) (result R) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) (err error) {
		result, err = cdp.Call(ctx, target, cmd, params)
		return err
	}))
	return result
}

// askOnce calls a function of testdata/probe.js in the page.
func askOnce[T any](p *phone, function string, args ...any) (T, error) {
	p.t.Helper()
	encoded, err := json.Marshal(append([]any{}, args...))
	must(p.t, err)
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf("probe.%s(...%s)", function, encoded), chromedp.EvalAwaitPromise))
}

// ask calls a function of the probe until it no longer throws.
func ask[T any](p *phone, function string, args ...any) (result T) {
	p.t.Helper()
	eventually(p.t, func() (err error) {
		result, err = askOnce[T](p, function, args...)
		return err
	})
	return result
}

// await is ask for a function with no result.
func (p *phone) await(function string, args ...any) {
	p.t.Helper()
	ask[chromedp.Void](p, function, args...)
}

func (p *phone) open(path string) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.kitchen.url(path)))
	p.await("connected")
}

// see waits for a visible element that matches the selector and holds the text.
func (p *phone) see(selector, text string) {
	p.t.Helper()
	p.await("see", selector, text)
}

func (p *phone) seeNo(selector string) {
	p.t.Helper()
	p.await("seeNo", selector)
}

// catchUp waits until the page shows the box's latest move, which may be made meanwhile.
func (p *phone) catchUp() {
	p.t.Helper()
	eventually(p.t, func() (err error) {
		if now := p.kitchen.Table.Snapshot(); now.Undo != nil {
			_, err = askOnce[chromedp.Void](p, "showsRevision", now.Revision)
		}
		return err
	})
}

// aim returns an action that taps what [phone.see] would find, once nothing covers it.
func (p *phone) aim(selector, text string) chromedp.Action[chromedp.Void] {
	p.t.Helper()
	p.catchUp()
	at := ask[struct{ X, Y float64 }](p, "aim", selector, text)
	return chromedp.TapXY(at.X, at.Y)
}

// touch taps, and does not wait for the box's answer.
func (p *phone) touch(selector, text string) {
	p.t.Helper()
	p.do(p.aim(selector, text))
	p.taps++
	p.await("tapped")
}

// tap taps, and waits for the box's answer if one was asked for.
func (p *phone) tap(selector, text string) {
	p.t.Helper()
	p.touch(selector, text)
	p.await("idle")
}

// fill types over what an input holds.
func (p *phone) fill(selector, text string) {
	p.t.Helper()
	p.tap(selector, "")
	p.await("selectAll")
	command(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *phone) wantValue(selector, want string) {
	p.t.Helper()
	p.await("holds", selector, want)
}

// lock hides the page, and waits until it has closed its stream.
func (p *phone) lock() {
	p.t.Helper()
	p.setWindow(browser.WindowStateMinimized)
	p.await("asleep")
}

func (p *phone) unlock() { p.setWindow(browser.WindowStateNormal) }

func (p *phone) setWindow(state browser.WindowState) {
	p.t.Helper()
	window := command(p, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	command(p, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
}
