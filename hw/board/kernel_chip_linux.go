package board

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/gpio"
)

// Line flags from linux/gpio.h, which package unix lacks.
const (
	flagInput     = 1 << 2
	flagOutput    = 1 << 3
	flagBothEdges = 1<<4 | 1<<5
	flagPullUp    = 1 << 8
	flagPullDown  = 1 << 9
)

// kernelChip is a GPIO character device, in version 2 of its interface (Linux
// 5.10). It is open only during a call: claimed lines have their own file.
type kernelChip struct {
	path string
	info unix.GPIOChipInfo
}

func readKernelChip(path string) (gpioChip, error) {
	chip := &kernelChip{path: path}
	if err := chip.ioctl(unix.GPIO_GET_CHIPINFO_IOCTL, unsafe.Pointer(&chip.info)); err != nil {
		return nil, err
	}
	return chip, nil
}

func (c *kernelChip) label() string  { return unix.ByteSliceToString(c.info.Label[:]) }
func (c *kernelChip) lineCount() int { return int(c.info.Lines) }

func (c *kernelChip) holder(offset int) string {
	info := unix.GPIOV2LineInfo{Offset: uint32(offset)}
	if c.ioctl(unix.GPIO_V2_GET_LINEINFO_IOCTL, unsafe.Pointer(&info)) != nil {
		return ""
	}
	return unix.ByteSliceToString(info.Consumer[:])
}

func (c *kernelChip) request(requests []lineRequest) (lineSet, error) {
	request := encodeRequests(requests)
	if err := c.ioctl(unix.GPIO_V2_GET_LINE_IOCTL, unsafe.Pointer(&request)); err != nil {
		return nil, err
	}
	// Only a non-blocking file can have a deadline.
	fd := int(request.Fd)
	if err := unix.SetNonblock(fd, true); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	return newKernelLines(os.NewFile(uintptr(fd), c.path), len(requests))
}

func (c *kernelChip) ioctl(operation uintptr, argument unsafe.Pointer) error {
	file, err := os.OpenFile(c.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(ioctl(file, operation, argument), file.Close())
}

// encodeRequests groups the lines by their flags, because a request has room
// for only ten sets of them.
func encodeRequests(requests []lineRequest) unix.GPIOV2LineRequest {
	encoded := unix.GPIOV2LineRequest{Num_lines: uint32(len(requests))}
	copy(encoded.Consumer[:], consumer)
	groups := map[uint64]*unix.GPIOV2LineConfigAttribute{}
	var high uint64
	for i, request := range requests {
		if request.high {
			high |= 1 << i
		}
		flags := request.flags()
		if groups[flags] == nil {
			groups[flags] = &encoded.Config.Attrs[encoded.Config.Num_attrs]
			groups[flags].Attr = unix.GPIOV2LineAttribute{Id: unix.GPIO_V2_LINE_ATTR_ID_FLAGS, Flags: flags}
			encoded.Config.Num_attrs++
		}
		groups[flags].Mask |= 1 << i
		encoded.Offsets[i] = uint32(request.offset)
	}
	if high != 0 {
		// Flags is a union, which here holds the levels.
		levels := unix.GPIOV2LineAttribute{Id: unix.GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES, Flags: high}
		encoded.Config.Attrs[encoded.Config.Num_attrs] = unix.GPIOV2LineConfigAttribute{Attr: levels, Mask: high}
		encoded.Config.Num_attrs++
	}
	return encoded
}

func (r lineRequest) flags() uint64 {
	switch {
	case r.output:
		return flagOutput
	case r.pull == gpio.PullDown:
		return flagInput | flagBothEdges | flagPullDown
	}
	return flagInput | flagBothEdges | flagPullUp
}
