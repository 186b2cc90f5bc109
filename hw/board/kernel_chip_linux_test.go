package board

import (
	"slices"
	"testing"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/gpio"
)

func TestLinesAreAskedForByOffsetAndGroupedByFlags(t *testing.T) {
	got := encodeRequests([]lineRequest{
		{offset: 9, pull: gpio.PullUp}, {offset: 3, pull: gpio.PullDown}, {offset: 0, pull: gpio.PullUp}, {offset: 7, output: true, high: true},
	})
	if offsets := got.Offsets[:got.Num_lines]; !slices.Equal(offsets, []uint32{9, 3, 0, 7}) {
		t.Errorf("got the offsets %v", offsets)
	}
	want := []unix.GPIOV2LineConfigAttribute{
		{Attr: unix.GPIOV2LineAttribute{Id: 1, Flags: 0x134}, Mask: 0b0101},
		{Attr: unix.GPIOV2LineAttribute{Id: 1, Flags: 0x234}, Mask: 0b0010},
		{Attr: unix.GPIOV2LineAttribute{Id: 1, Flags: 0x008}, Mask: 0b1000},
		{Attr: unix.GPIOV2LineAttribute{Id: 2, Flags: 0b1000}, Mask: 0b1000},
	}
	if groups := got.Config.Attrs[:got.Config.Num_attrs]; !slices.Equal(groups, want) {
		t.Errorf("got the groups %x, want %x", groups, want)
	}
}
