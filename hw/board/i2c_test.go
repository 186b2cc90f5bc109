package board

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestBackpackIsFoundAtAnyAddress(t *testing.T) {
	for jumpers := range uint16(8) {
		for _, address := range []uint16{0x20 + jumpers, 0x38 + jumpers} {
			for _, asked := range []uint16{0, address} {
				p := newFakePi(address)
				backpack, err := p.machine().openBackpack(1, asked)
				if err != nil {
					t.Fatal(err)
				}
				if backpack.Address() != address || !p.bus.Frame().Backlight {
					t.Errorf("found %#x, want %#x with its pins untouched", backpack.Address(), address)
				}
				if err := errors.Join(backpack.Tx([]byte{0}, nil), backpack.Close()); err != nil || p.bus.open {
					t.Errorf("at %#x: %v, bus open %t", address, err, p.bus.open)
				}
			}
		}
	}
}

func TestBusErrorsSayHowToFixThem(t *testing.T) {
	for name, c := range map[string]struct {
		lcdAt, asked uint16
		spoil        func(*fakePi)
		want         error
		words        []string
	}{
		"no bus": {
			spoil: func(p *fakePi) { delete(p.files, "dev/i2c-1") },
			words: []string{"no I2C bus at /dev/i2c-1", "raspi-config"},
		},
		"no permission": {
			spoil: func(p *fakePi) { p.denied = []string{"/dev/i2c-1"} },
			want:  ErrNoPermission, words: []string{"/dev/i2c-1", "usermod -aG i2c"},
		},
		"no device": {
			lcdAt: 0x50,
			want:  ErrNoDevice, words: []string{"/dev/i2c-1", "0x20 to 0x27", "0x38 to 0x3f", "SDA"},
		},
		"no device at the given address": {
			lcdAt: 0x50, asked: 0x27,
			want: ErrNoDevice, words: []string{"at 0x27", "SDA"},
		},
		"the wrong address": {
			lcdAt: 0x3F, asked: 0x27,
			want: ErrNoDevice, words: []string{"at 0x27", "answers at 0x3f"},
		},
		"only an expander": {
			lcdAt: 0x20,
			spoil: func(p *fakePi) { p.files["sys/bus/i2c/devices/1-0020/driver"] = &fstest.MapFile{} },
			want:  ErrNoDevice,
		},
		"not Linux": {
			spoil: func(p *fakePi) { p.goos = "darwin" },
			want:  errors.ErrUnsupported, words: []string{"Linux", "darwin"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newFakePi(c.lcdAt)
			if c.spoil != nil {
				c.spoil(p)
			}
			_, err := p.machine().openBackpack(1, c.asked)
			expectFault(t, err, c.want, c.words...)
			if p.bus.open {
				t.Error("the bus was left open")
			}
		})
	}
}

func TestTheHeadersBusIsFoundByItsNode(t *testing.T) {
	for want, nodes := range map[int][]string{
		0: {"i2c@7e804000", "i2c@7e805000"},
		1: {"i2c@7e205000"},
		2: {"i2c@7e205000", "i2c@7e805000", "i2c@7e804000"},
		3: {"i2c@70000", "i2c@78000", "i2c@80000", "i2c@74000"},
	} {
		p := newFakePi(0x27)
		p.files = fstest.MapFS{fmt.Sprint("dev/i2c-", want): {}}
		for number, node := range nodes {
			p.files[fmt.Sprintf("sys/bus/i2c/devices/i2c-%d/of_node", number)] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../soc/" + node)}
		}
		if _, err := p.machine().openBackpack(-1, 0); err != nil {
			t.Errorf("among %v: %v", nodes, err)
		}
	}
}
