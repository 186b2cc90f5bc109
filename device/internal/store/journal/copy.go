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

// A second copy of a game has the UID of the first, then this mark and random letters.
const (
	branchMark    = "~"
	branchLetters = 8
)

// An Origin is the same for all copies of a game, however far they have parted.
type Origin [sha256.Size]byte

// OriginOf reads a game's header. A file without one is of its own origin.
func OriginOf(file io.Reader) (Origin, error) {
	hash := sha256.New()
	var uid string
	_, _ = newReader(io.TeeReader(file, hash)).readHeader(func(h Header) error { // A fault leaves no UID.
		uid = trunk(h.UID)
		return nil
	})
	if uid != "" {
		return sha256.Sum256([]byte(uid)), nil
	}
	_, err := io.Copy(hash, file)
	return Origin(hash.Sum(nil)), err
}

// BranchUID gives a new UID of the same origin.
func BranchUID(uid string) string { return trunk(uid) + branchMark + rand.Text()[:branchLetters] }

// IsBranch reports whether a UID is that of a second copy of a game.
func IsBranch(uid string) bool { return strings.Contains(uid, branchMark) }

// trunk is the part of a UID that its branches share. It leaves them room.
func trunk(uid string) string {
	uid, _, _ = strings.Cut(uid, branchMark)
	return strings.ToValidUTF8(uid[:min(len(uid), maxName-len(branchMark)-branchLetters)], "")
}

// WithUID gives a game's file under another UID. A file without a sound header stays as it is.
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
	// Header is zero if it cannot be read.
	Header
	// Faulty is set if a fault hides more than a torn last line.
	Faulty bool

	// plays are hashes of the set-up and of each move. An automatic move at the
	// end is left out, or a mere restart would part two copies.
	plays []uint64
	ended bool
}

var playSeed = maphash.MakeSeed()

// ReadCopy streams a game's file.
func ReadCopy(file io.Reader) Copy {
	var c Copy
	made := 0
	found, _ := read(file, func(h Header) error {
		c.Header, c.plays, made = h, []uint64{maphash.Bytes(playSeed, h.Setup)}, 1
		return nil
	}, func(r Record) error {
		if r.Move != nil {
			if c.plays = append(c.plays, maphash.Bytes(playSeed, r.Move)); !r.Automatic {
				made = len(c.plays)
			}
		}
		if r.isPlay() {
			c.ended = r.Result != nil
		}
		return nil
	})
	c.plays, c.Faulty = c.plays[:made], found.Status != Intact && found.Status != Trimmed
	return c
}

// Contains reports whether c has all that can be read of another copy of the game:
// that one is the same, or its beginning.
func (c Copy) Contains(other Copy) bool {
	if len(c.plays) == len(other.plays) && other.ended && !c.ended {
		return false
	}
	return len(c.plays) >= len(other.plays) && slices.Equal(c.plays[:len(other.plays)], other.plays)
}
