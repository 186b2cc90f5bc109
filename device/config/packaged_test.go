package config

import (
	"os"
	"testing"
)

func TestPackagedFileHasTheDefaultWiring(t *testing.T) {
	packaged, err := os.ReadFile("../../systemd/souschef.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := Default()
	want.Listen, want.Data = ":8080", "/var/lib/souschef"
	checkLoads(t, string(packaged), want)
}
