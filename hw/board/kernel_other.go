//go:build !linux

package board

import (
	"errors"
	"time"
)

func readKernelChip(string) (gpioChip, error) { return nil, errors.ErrUnsupported }

func nanosleep(d time.Duration) { time.Sleep(d) }
