//go:build !linux

package evdev

import "errors"

// Grab always fails, since it needs Linux.
func (*System) Grab(Device) (Reader, error) { return nil, errors.ErrUnsupported }
