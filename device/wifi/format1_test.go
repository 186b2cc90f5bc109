package wifi_test

import (
	"log/slog"
	"os"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/wifi"
)

func TestFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	docs := documents.Open(disk.OS, dir, slog.New(slog.DiscardHandler))
	got := wifi.New(docs, wifi.Options{}).Status()
	if want := (wifi.Credentials{Name: "souschef-3736", Password: "sampleonly"}); got.Hotspot.Credentials != want || !got.PrefersHotspot {
		t.Errorf("got %+v", got)
	}
	if err := docs.Close(); err != nil {
		t.Error(err)
	}
}
