package journal

import (
	"crypto/sha256"
	"fmt"
	"io"
)

// A Copy is what tells one file of a game from another.
type Copy struct {
	// Identity is the game's UID or, if that cannot be read, a hash of the file.
	Identity string
	// Moves counts the moves and results before the first fault.
	Moves int
	// Faulty is set if a fault hides more than a torn last line.
	Faulty bool
}

// Examine streams a game's file.
func Examine(file io.Reader) Copy {
	var c Copy
	hash := sha256.New()
	found, _ := read(io.TeeReader(file, hash), func(h Header) error {
		c.Identity = h.UID
		return nil
	}, func(r Record) error {
		if r.isPlay() {
			c.Moves++
		}
		return nil
	})
	c.Faulty = found.Outcome != Intact && found.Outcome != Trimmed
	if c.Identity == "" {
		if _, err := io.Copy(hash, file); err == nil {
			c.Identity = fmt.Sprintf("sha256:%x", hash.Sum(nil))
		}
	}
	return c
}
