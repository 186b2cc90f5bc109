package journal

import (
	"bytes"
	"io"
	"slices"
)

// A transcript holds in memory the lines of a game that a replay needs. With it the game
// can be written again if its file is lost, and read while it is unsaved.
// A copy of a transcript is not affected by what is added later.
type transcript struct {
	// lines are the header, the moves, the details and the comebacks.
	lines []byte
	count int
	// result and mark are the latest since the last move, if any. Earlier ones
	// are not needed for a replay, and could fill the memory.
	result, mark body
}

func (t *transcript) add(e entry) {
	switch e.kind {
	case resultLine:
		t.result = bytes.Clone(e.body)
	case markLine:
		t.mark = bytes.Clone(e.body)
	case moveLine:
		t.result, t.mark = nil, nil
		fallthrough
	case otherLine:
		t.count++
		t.lines = appendLine(t.lines, t.count, e.body)
	}
}

// file returns the transcript as a game's file, which must not be changed.
func (t transcript) file() ([]byte, extent) {
	content, count := slices.Clip(t.lines), t.count
	for _, last := range []body{t.result, t.mark} {
		if last != nil {
			count++
			content = appendLine(content, count, last)
		}
	}
	return content, extent{size: int64(len(content)), records: count}
}

// transcribe is like [read], but also builds the transcript, so that play can continue.
func transcribe(src io.Reader, begin func(Header) error, each func(Record) error) (Resumed, *game) {
	g, r := &game{}, newReader(src)
	g.transcript.lines = make([]byte, 0, capacityFor(src))
	reserved := cap(g.transcript.lines)
	found := r.readAll(func(h Header) error {
		g.uid = h.UID
		g.transcript.add(entry{body: r.body()})
		return begin(h)
	}, func(record Record) error {
		start, capacity := len(g.transcript.lines), cap(g.transcript.lines)
		g.transcript.add(entry{body: r.body(), kind: record.kind()})
		// The table keeps every move too, so it gets the transcript's bytes and not a copy.
		// A transcript that is still growing is not shared, since its old arrays would all stay.
		if line := g.transcript.lines[start:]; record.Move != nil && capacity == reserved {
			if i := bytes.Index(line, record.Move); i >= 0 {
				record.Move = slices.Clip(line[i : i+len(record.Move)])
			}
		}
		return each(record)
	})
	g.file = fileAsFound(found, r.good)
	return found, g
}

// capacityFor returns the size of src plus some room for later moves, or 0 if src cannot
// seek. It leaves src at its start. Growing a transcript by append would hold it in memory twice.
func capacityFor(src io.Reader) int64 {
	const maxCapacity = 32 << 20
	file, ok := src.(io.Seeker)
	if !ok {
		return 0
	}
	size, endErr := file.Seek(0, io.SeekEnd)
	if _, err := file.Seek(0, io.SeekStart); err != nil || endErr != nil {
		return 0
	}
	return min(size, maxCapacity) * 17 / 16
}
