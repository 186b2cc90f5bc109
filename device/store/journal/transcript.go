package journal

import (
	"bytes"
	"io"
	"slices"
)

// A transcript is what matters of a game's file, in memory. With it the game
// can be written again if its file is lost, and read while it waits for the SD
// card. A copy of a transcript is not affected by what is added later.
type transcript struct {
	// lines are the header, the moves and the comebacks.
	lines []byte
	count int
	// result and mark are the latest since the last move, if any. Earlier ones
	// say nothing that a replay needs, and could fill the memory.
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

// file gives the transcript as a game's file, which must not be changed.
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

// transcribe is [read] for a game that is to be played on.
func transcribe(src io.Reader, begin func(Header) error, each func(Record) error) (Resumed, *game) {
	g, r := &game{}, newReader(src)
	g.transcript.lines = make([]byte, 0, capacityFor(src))
	found := r.readAll(func(h Header) error {
		g.uid = h.UID
		g.transcript.add(entry{body: r.body()})
		return begin(h)
	}, func(record Record) error {
		g.transcript.add(entry{body: r.body(), kind: record.kind()})
		return each(record)
	})
	g.file = gameFile{good: r.good, damaged: found.Status == Damaged, badTail: found.Status != Intact}
	return found, g
}

// capacityFor gives the size of a file that is at its start, and a little for the
// moves to come. Growing a transcript by append would hold it in memory twice.
func capacityFor(src io.Reader) int64 {
	const most = 32 << 20
	file, seeks := src.(io.Seeker)
	if !seeks {
		return 0
	}
	size, endErr := file.Seek(0, io.SeekEnd)
	if _, err := file.Seek(0, io.SeekStart); err != nil || endErr != nil {
		return 0
	}
	return min(size, most) * 17 / 16
}
