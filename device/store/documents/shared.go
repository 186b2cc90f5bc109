package documents

import "souschef/device/store/disk"

// Read reads a document that other processes change too, and that therefore cannot be
// a [Doc]. A missing file gives the zero value, and every error has its Fault.
func Read[T any](fsys disk.FS, path string) (value T, fault Fault, err error) {
	content, err := readFile(fsys, path)
	switch {
	case disk.IsMissing(err):
		return value, "", nil
	case err != nil:
		return value, Unreadable, err
	}
	value, err = decodeStored(content, value)
	return value, faultOf(err), err
}
