//go:build !linux

package board

import "errors"

func readKernelChip(string) (gpioChip, error) { return nil, errors.ErrUnsupported }
