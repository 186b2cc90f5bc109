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

// walk hands each file after the manifest to visit. The checksum comes last, so
// nothing that visit was given can be trusted unless walk returns nil.
func walk(ctx context.Context, src io.ReadSeeker, visit func(name string, content []byte) error) error {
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
	// The tally does not see the headers, which may be of any length.
	r := &reader{rest: &io.LimitedReader{R: unpacked, N: 2 * maxUnpacked}}
	r.archive = tar.NewReader(r.rest)
	for handle := checkManifest; ; handle = visit {
		name, content, err := r.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = handle(name, content)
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
	rest    *io.LimitedReader
	archive *tar.Reader
	tally   tally
	begun   bool
}

// next gives the next file, or io.EOF.
func (r *reader) next() (name string, content []byte, err error) {
	for {
		before := r.rest.N
		header, err := r.archive.Next()
		switch {
		case err != nil && !r.begun:
			return "", nil, refuse("not-a-backup", nil)
		case errors.Is(err, io.EOF) && before-r.rest.N >= endMark:
			return "", nil, io.EOF
		case err != nil:
			return "", nil, Damaged()
		}
		if err := checkPath(header); err != nil {
			return "", nil, err
		}
		if err := r.tally.add(max(header.Size, 0)); err != nil {
			return "", nil, err
		}
		if header.Typeflag == tar.TypeDir {
			continue
		}
		content = make([]byte, header.Size)
		if _, err := io.ReadFull(r.archive, content); err != nil {
			return "", nil, Damaged()
		}
		r.begun = true
		return path.Clean(header.Name), content, nil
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

func checkManifest(name string, content []byte) error {
	var m manifest
	if name != manifestName || manifestLimits.Check(content) != nil || json.Unmarshal(content, &m) != nil || m.Format < 1 {
		return refuse("not-a-backup", nil)
	}
	if m.Format > format {
		return refuse("backup-newer", nil)
	}
	return nil
}
