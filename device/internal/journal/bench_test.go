package journal

import (
	"os"
	"testing"

	"souschef/device/internal/disk"
)

func benchmarkResume(b *testing.B) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		s := Open(disk.OS, dataDir, quiet)
		resumed := s.Resume(func(Header) error { return nil }, func(Record) error { return nil })
		if err := s.Close(); err != nil || resumed.Outcome != Intact {
			b.Fatal(resumed, err)
		}
	}
}

func BenchmarkResume100000Moves(b *testing.B) {
	b.Chdir(b.TempDir())
	s, _ := open(b, disk.OS)
	s.Begin(sampleHeader)
	for i := range 100_000 {
		s.Append(move(i))
	}
	wantSaved(b, s.Flushed(), true)
	benchmarkResume(b)
}

func BenchmarkResumeAmong10000Games(b *testing.B) {
	game := []byte(sample(b))
	b.Chdir(b.TempDir())
	s, _ := open(b, disk.OS)
	wantSaved(b, s.Flushed(), true)
	for number := range int64(10_000) {
		if err := os.WriteFile(s.shelf.path(number+1), game, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	benchmarkResume(b)
}

func BenchmarkAppendAndSync(b *testing.B) {
	b.Chdir(b.TempDir())
	s, _ := open(b, disk.OS)
	wantSaved(b, s.Begin(sampleHeader), true)
	record := move(4)
	b.ReportAllocs()
	for b.Loop() {
		wantSaved(b, s.Append(record), true)
	}
}
