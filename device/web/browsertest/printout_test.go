//go:build browser

package browsertest

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestThePrintoutIsOnePageWithLabelsAtTrueSize(t *testing.T) {
	p := newKitchen(t, withWiFi).newPhone("/more")
	p.tap("a", "A sheet to print")
	p.see("#printed", p.kitchen.WiFi.Status().Hotspot.Password)
	p.await("connected")
	measure := func(expression string) float64 {
		figure, err := chromedp.Run(p.ctx, chromedp.Evaluate[float64](expression))
		must(t, err)
		return figure
	}
	const pixelsToMM = 25.4 / 96
	if width := measure(`document.querySelector(".labels div").offsetWidth`) * pixelsToMM; math.Round(width) != 14 {
		t.Errorf("a label is %.1f mm wide", width)
	}
	for _, language := range p.kitchen.Messages.Languages() {
		command(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: language.Tag})
		p.open("/printout")
		p.see("html[lang="+language.Tag+"] #printed", "souschef")
		if lines := measure(`document.querySelectorAll("#printed li").length`); lines != 20 {
			t.Errorf("%s has %v lines for two games", language.Tag, lines)
		}
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			margin := new(0.75) // wider than any browser's default
			pdf := command(p, page.PrintToPDF, page.PrintToPDFParams{
				PaperWidth: inches[0], PaperHeight: inches[1], MarginTop: margin, MarginBottom: margin, MarginLeft: margin, MarginRight: margin,
			}).Data
			if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 1 {
				t.Errorf("%s takes %d pages of %s", language.Tag, pages, paper)
			}
			if *screenshots != "" {
				must(t, os.WriteFile(filepath.Join(*screenshots, "printout-"+language.Tag+"-"+paper+".pdf"), pdf, 0o600))
			}
		}
	}
}
