//go:build browser

package browsertest

import (
	"context"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	// host is not localhost, since browsers allow localhost features that a box on a LAN does not
	// get.
	host = "kitchen.test"
	// waitLimit bounds every wait. Only a failing test reaches it.
	waitLimit = 20 * time.Second
	pollEvery = 15 * time.Millisecond
)

var closeChromium = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeChromium()
}

// chromium is the one browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // It does not start as root otherwise.
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Each window would otherwise load the address bar's own pages.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, cancel := chromedp.NewContext(allocator)
	closeChromium = func() {
		cancel()
		release()
	}
	return browser, chromedp.Do(browser)
})

// eventually waits until check passes, or fails the test with its last error.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(waitLimit)
	for polls := time.Tick(pollEvery); ; <-polls {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", waitLimit, err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
