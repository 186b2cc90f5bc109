package doctor

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestSettingsThatTheServiceCannotUse(t *testing.T) {
	const elsewhere, lowPort = "other commands look elsewhere", "may not use port 1023"
	data := t.TempDir()
	for text, want := range map[string]string{
		fmt.Sprintf("data = '%s'\nlisten = ':1024'", data): "",
		fmt.Sprintf("data = '%s'\nlisten = ':1023'", data): lowPort,
		"data = 'usb'": elsewhere,
		"":             elsewhere,
	} {
		r := newRig(t, "")
		h := &r.checker.host
		h.service, h.serviceData = &account{uid: "stranger"}, data
		r.checker.Config, r.checker.Data = h.serviceConfig, ""
		must(t, os.WriteFile(h.serviceConfig, []byte(text), 0o600))
		r.checker.checkFiles()
		for _, finding := range []string{elsewhere, lowPort} {
			if strings.Contains(r.output(), finding) != (finding == want) {
				t.Errorf("for %q, want %q alone, got: %s", text, want, r.output())
			}
		}
		if dir, err := r.checker.dataDir(); dir != data || err != nil {
			t.Errorf("for %q it examined %q, %v; want the service's directory", text, dir, err)
		}
	}
}
