package box

import (
	"path/filepath"
	"slices"

	"souschef/device/checkup"
	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/game"
)

func (b *Box) newCheckup(storage Storage) *checkup.Checkup {
	size := b.painter.Size()
	return &checkup.Checkup{
		Examine: func() []checkup.Finding { return b.examine(storage) }, Changed: b.Table.Refresh,
		Pattern: checkup.Pattern(size.Columns, size.Rows, b.hardware.ROM), Contacts: slices.Concat(b.hardware.Keys, b.hardware.Switches),
	}
}

// Report tells of what was found as the box started: at once on the LCD, and from
// then on in its check-up. It must come before Run.
func (b *Box) Report(findings ...checkup.Finding) {
	b.Checkup.AtStart = append(b.Checkup.AtStart, findings...)
	if len(findings) > 0 {
		b.panel.ReadFindings(findings)
	}
}

func (b *Box) examine(storage Storage) []checkup.Finding {
	size := b.painter.Size()
	findings := []checkup.Finding{checkup.Fine("lcd-fine", game.Object{"columns": size.Columns, "rows": size.Rows})}
	if err := b.painter.Fault(); err != nil {
		findings[0] = checkup.Fault("lcd-fault", game.Object{"detail": err.Error()})
	}
	for _, check := range b.hardware.Checks {
		findings = append(findings, check())
	}
	if !b.Table.Snapshot().Saving {
		findings = append(findings, checkup.Fault("sd-card-fault", nil))
	}
	if free, err := disk.FreeSpace(storage.Dir); err == nil && storage.FS == disk.OS {
		space := checkup.Fine("sd-card-space", game.Object{"mib": int(free >> 20)})
		space.Fault = free>>20 < checkup.MinFreeMiB
		findings = append(findings, space)
	}
	return findings
}

var journalFaults = map[journal.Status]string{
	journal.Damaged:    "game-damaged",
	journal.Newer:      "game-newer",
	journal.Refused:    "game-refused",
	journal.Unreadable: "game-unreadable",
}

// storageFaults tell what was wrong with the stored data.
func (b *Box) storageFaults() []checkup.Finding {
	var faults []checkup.Finding
	resumed := b.Table.Resumed()
	if code, wrong := journalFaults[resumed.Status]; wrong {
		faults = append(faults, checkup.Fault(code, game.Object{"line": resumed.Line}))
	}
	for _, problem := range b.documents.Problems() {
		faults = append(faults, checkup.Fault("document-lost", game.Object{"name": filepath.Base(problem.Path)}))
	}
	return faults
}
