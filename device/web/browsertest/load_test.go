//go:build browser

package browsertest

import "testing"

func TestFirstLoad(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Cy","Di"]}`, start)
	p := k.newPhone("/")
	if ask[bool](p, "secure") {
		t.Error("the page is a secure context here, which it is not on a LAN")
	}
	bytes := ask[int](p, "loadedBytes")
	t.Logf("the first load is %d bytes", bytes)
	if bytes == 0 || bytes >= 100_000 {
		t.Errorf("the first load is %d bytes, want some, and under 100 KB", bytes)
	}
}
