package ui

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"souschef/device/text"
)

func TestAFormPastALimitIsToldWhich(t *testing.T) {
	for body, want := range map[string]string{
		strings.Repeat("a=1&", maxInputs) + "a=1": "The form has more than the limit of 200 inputs",
		"a=" + strings.Repeat("1", 1<<20):         "The request is larger than the limit of 64 KiB",
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/page/moves", strings.NewReader(body))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if got := Explain(text.NewCatalog(nil).English(), readForm(httptest.NewRecorder(), &Submission{Request: r})); got != want {
			t.Errorf("a form of %d bytes got %q, want %q", len(body), got, want)
		}
	}
}
