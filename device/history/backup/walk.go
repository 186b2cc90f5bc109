package backup

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"souschef/game"
)

const (
	// endMark is the length of the zeros that end a tar. Only they show that an
	// unpacked one was not cut between two files.
	endMark = 1024
	// maxPadding is more than any tar puts after those.
	maxPadding = 1 << 20
)

// walk streams each file after the manifest to visit. The checksum comes last, so
// nothing that visit was given can be trusted unless walk returns nil.
func walk(ctx context.Context, src io.ReadSeeker, visit func(name string, content io.Reader) error) error {
	if _, err := src.Seek(0, io.SeekStart); err != nil {
		return err
	}
	var unpacked io.Reader = src
	// Safari unpacks what it downloads.
	if packed, err := gzip.NewReader(src); err == nil {
		unpacked = packed
	} else if _, err := src.Seek(0, io.SeekStart); err != nil {
		return err
	}
	// The sizeCount does not see the headers, which may be of any length.
	r := &reader{rest: &io.LimitedReader{R: unpacked, N: 2 * maxUnpacked}}
	r.archive = tar.NewReader(r.rest)
	for handle := checkManifest; ; handle = visit {
		name, err := r.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = handle(name, r.archive)
			// A failed read fails again, so this also explains an error of handle's.
			if _, unread := io.Copy(io.Discard, r.archive); unread != nil {
				err = Damaged()
			}
		}
		if err != nil {
			return err
		}
	}
	if _, err := io.CopyN(io.Discard, unpacked, maxPadding); !errors.Is(err, io.EOF) {
		return Damaged()
	}
	return nil
}

type reader struct {
	rest      *io.LimitedReader
	archive   *tar.Reader
	sizeCount sizeCount
	begun     bool
}

// next goes on to the next file, or gives io.EOF.
func (r *reader) next() (name string, err error) {
	for {
		before := r.rest.N
		header, err := r.archive.Next()
		switch {
		case err != nil && !r.begun:
			return "", refuse("not-a-backup", nil)
		case errors.Is(err, io.EOF) && before-r.rest.N >= endMark:
			return "", io.EOF
		case err != nil:
			return "", Damaged()
		}
		if err := checkPath(header); err != nil {
			return "", err
		}
		if err := r.sizeCount.add(max(header.Size, 0)); err != nil {
			return "", err
		}
		if header.Typeflag == tar.TypeDir {
			continue
		}
		r.begun = true
		return path.Clean(header.Name), nil
	}
}

// checkPath refuses links too, and what would lead outside only on Windows.
func checkPath(header *tar.Header) error {
	name := strings.TrimSuffix(strings.TrimPrefix(header.Name, "./"), "/")
	plain := header.Typeflag == tar.TypeReg || header.Typeflag == tar.TypeDir
	if !plain || !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) {
		return refuse("backup-outside", game.Object{"path": header.Name[:min(len(header.Name), 100)]})
	}
	return nil
}

func checkManifest(name string, file io.Reader) error {
	content, err := io.ReadAll(io.LimitReader(file, int64(manifestLimits.Bytes)+1))
	if err != nil {
		return err
	}
	var m manifest
	if name != manifestName || manifestLimits.Check(content) != nil || json.Unmarshal(content, &m) != nil || m.Format < 1 {
		return refuse("not-a-backup", nil)
	}
	if m.Format > format {
		return refuse("backup-newer", nil)
	}
	return nil
}
