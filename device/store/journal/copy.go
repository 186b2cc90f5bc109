package journal

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"hash/maphash"
	"io"
	"slices"
	"strings"
)

// A branch is a copy of a game whose moves differ from the original's. Its UID is the
// original's, followed by branchMark and some random letters.
const (
	branchMark    = "~"
	branchLetters = 8
)

// An Origin is the same for all copies of a game, however far they have diverged.
type Origin [sha256.Size]byte

// OriginOf reads a game's header. For a file without one, it hashes the contents.
func OriginOf(file io.Reader) (Origin, error) {
	hash := sha256.New()
	var uid string
	_, _ = newReader(io.TeeReader(file, hash)).readHeader(func(h Header) error { // A fault leaves no UID.
		uid = BaseUID(h.UID)
		return nil
	})
	if uid != "" {
		return sha256.Sum256([]byte(uid)), nil
	}
	_, err := io.Copy(hash, file)
	return Origin(hash.Sum(nil)), err
}

// BranchUID returns a new UID for a branch of the given game.
func BranchUID(uid string) string { return BaseUID(uid) + branchMark + rand.Text()[:branchLetters] }

// IsBranch reports whether a UID is that of a branch.
func IsBranch(uid string) bool { return strings.Contains(uid, branchMark) }

// BaseUID is the part of a UID that its branches share. It is truncated to leave
// room for a branch's suffix.
func BaseUID(uid string) string {
	uid, _, _ = strings.Cut(uid, branchMark)
	return strings.ToValidUTF8(uid[:min(len(uid), maxName-len(branchMark)-branchLetters)], "")
}

// WithUID returns a game's file under another UID. A file without a valid header stays as it is.
func WithUID(content io.Reader, uid string) io.Reader {
	var header Header
	var start bytes.Buffer
	r := newReader(io.TeeReader(io.LimitReader(content, maxLine), &start))
	_, readErr := r.readHeader(func(h Header) error { header = h; return nil })
	unchanged := header.UID == uid
	header.UID = uid
	b, err := header.encode()
	if unchanged || readErr != nil || err != nil {
		return io.MultiReader(&start, content)
	}
	return io.MultiReader(bytes.NewReader(appendLine(nil, 1, b)), bytes.NewReader(start.Bytes()[r.good.size:]), content)
}

// A Copy is what one file of a game holds, up to its first fault.
type Copy struct {
	// Header has the latest set-up, seats and details. It is zero if it cannot be read.
	Header
	Details Details
	// Faulty is set if the file has any fault, even a last line that was cut short.
	Faulty bool

	// hashes are of the set-up and of each move. An automatic move at the
	// end is left out, or a mere restart would make two copies differ.
	hashes []uint64
	ended  bool
	good   extent
}

var hashSeed = maphash.MakeSeed()

// ReadCopy reads a game's file, to compare it with other copies of the game.
func ReadCopy(file io.Reader) Copy {
	var c Copy
	kept := 0 // the number of hashes up to the last that is not of an automatic move
	details := &detailsReader{}
	found, good := read(file, func(h Header) error {
		details = newDetailsReader(h)
		c.Header, c.hashes, kept = h, []uint64{maphash.Bytes(hashSeed, h.Setup)}, 1
		return nil
	}, func(r Record) error {
		if r.Move != nil {
			if c.hashes = append(c.hashes, maphash.Bytes(hashSeed, r.Move)); !r.Automatic {
				kept = len(c.hashes)
			}
		}
		if r.Setup != nil {
			c.Setup, c.Seats = r.Setup, r.Seats
		}
		details.add(r)
		if r.isPlay() {
			c.ended = r.Result != nil
		}
		return nil
	})
	c.hashes, c.Faulty = c.hashes[:kept], found.Status != Intact
	c.Details, c.good = details.Details, good
	details.applyTo(&c.Header)
	return c
}

// Contains reports whether the readable part of another copy of the game is equal
// to c, or is a prefix of it. Their details are not compared.
func (c Copy) Contains(other Copy) bool {
	if len(c.hashes) == len(other.hashes) && other.ended && !c.ended {
		return false
	}
	return len(c.hashes) >= len(other.hashes) && slices.Equal(c.hashes[:len(other.hashes)], other.hashes)
}
