//go:build !linux

package evdev

import "errors"

// Grab needs Linux.
func (*System) Grab(Device) (Reader, error) { return nil, errors.ErrUnsupported }
