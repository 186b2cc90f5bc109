//go:build guest

package guest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"syscall"
	"testing"
)

// The kernel's i2c-stub refuses plain writes. So the test emulates an i2c-tiny-usb adapter,
// over USB/IP on a socket pair, and the kernel's driver turns it into an I2C bus.

type bus interface {
	Tx(address uint16, w, r []byte) error
}

type emptyBus struct{}

func (emptyBus) Tx(uint16, []byte, []byte) error { return errors.New("no device") }

// plugInAdapter adds the next I2C bus, which must get the given number.
func plugInAdapter(t *testing.T, number int, b bus) {
	t.Helper()
	const deviceID, fullSpeed = 0x10002, 2
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	check(t, err)
	go func() {
		a := adapter{bus: b, link: os.NewFile(uintptr(ends[0]), "usbip")}
		for {
			if err := a.serve(); err != nil {
				log.Printf("I2C bus %d has gone: %v", number, err)
				return
			}
		}
	}()
	write(t, "/sys/devices/platform/vhci_hcd.0/attach", fmt.Sprintf("%d %d %d %d", number, ends[1], deviceID, fullSpeed))
	await(t, "the I2C bus", func() bool { return exists(fmt.Sprintf("/sys/bus/i2c/devices/i2c-%d", number)) })
}

// usbipHeader is from the kernel's Documentation/usb/usbip_protocol.rst.
type usbipHeader struct {
	Command, Sequence, _, Direction, _ uint32
	_, Length                          uint32
	_                                  [3]uint32
	Setup                              [8]byte
}

const (
	usbipSubmit = 1
	usbipReply  = 2 // added to the command that it answers
	usbipOut    = 0
)

// From the USB specification, and the kernel's i2c-tiny-usb.c.
const (
	typeMask, typeVendor = 0x60, 0x40
	getDescriptor        = 6

	getFunctions = 1
	getStatus    = 3
	transfer     = 4 // with flags in the two low bits

	plainI2C             = 1
	statusACK, statusNAK = 1, 2
)

var descriptors = map[byte][]byte{
	// The device, 0403:c631.
	1: {18, 1, 0x10, 1, 0xff, 0, 0, 64, 0x03, 0x04, 0x31, 0xc6, 0, 1, 0, 0, 0, 1},
	// Its one configuration, of one interface with no endpoints.
	2: {9, 2, 18, 0, 1, 1, 0, 0x80, 5, 9, 4, 0, 0, 0, 0xff, 0, 0, 0},
}

type adapter struct {
	bus    bus
	link   io.ReadWriter
	status byte
}

// serve answers one request.
func (a *adapter) serve() error {
	var request usbipHeader
	if err := binary.Read(a.link, binary.BigEndian, &request); err != nil {
		return err
	}
	var out, in []byte
	if request.Command == usbipSubmit {
		if request.Direction == usbipOut {
			out = make([]byte, request.Length)
		} else {
			in = make([]byte, request.Length)
		}
		if _, err := io.ReadFull(a.link, out); err != nil {
			return err
		}
		in = in[:a.control(request.Setup, out, in)]
	}
	reply, err := binary.Append(nil, binary.BigEndian, usbipHeader{
		Command: request.Command + usbipReply, Sequence: request.Sequence, Length: uint32(len(out) + len(in)),
	})
	if err != nil {
		return err
	}
	_, err = a.link.Write(append(reply, in...))
	return err
}

// control carries out a control transfer, and returns how many bytes it wrote to in.
func (a *adapter) control(setup [8]byte, out, in []byte) int {
	vendor, request := setup[0]&typeMask == typeVendor, setup[1]
	switch {
	case !vendor && request == getDescriptor:
		return copy(in, descriptors[setup[3]])
	case vendor && request == getFunctions:
		return copy(in, binary.LittleEndian.AppendUint32(nil, plainI2C))
	case vendor && request == getStatus:
		return copy(in, []byte{a.status})
	case vendor && request&transfer != 0:
		a.status = statusACK
		if a.bus.Tx(binary.LittleEndian.Uint16(setup[4:]), out, in) != nil {
			a.status = statusNAK
		}
		return len(in)
	}
	return 0
}
