package documents

// A sharedWriter saves a [Shared] document, and merges into it what other processes store.
type sharedWriter[T any] struct {
	doc   *Doc[T]
	file  *sharedFile[T]
	merge func(base, ours, theirs T) T
	watch *watch
}

func (w *sharedWriter[T]) write() error {
	changed := w.watch.changed()
	if _, waiting := w.doc.unsaved(); !waiting {
		if changed {
			return w.reload()
		}
		return nil
	}
	outcome, err := w.file.edit(w.mergeStored)
	w.doc.store.report(outcome.problem)
	if outcome.DamagedCopy != "" {
		w.doc.store.log.Warn("kept a copy of a damaged document", "copy", outcome.DamagedCopy)
	}
	w.doc.finishWrite(w.file.base.content, err)
	return err
}

// reload takes in what another process has stored. A file with a problem leaves the value as it is.
func (w *sharedWriter[T]) reload() error {
	stored, problem := w.file.read()
	w.doc.store.report(problem)
	switch {
	case problem.readOnly():
		return nil
	case problem.damaged():
		// Someone may still be copying the file into place, so replace it only at the retry.
		err := problem.asError()
		w.doc.finishWrite(nil, err)
		return err
	}
	if _, err := w.mergeStored(stored); err != nil {
		return err
	}
	w.file.base = stored
	return nil
}

// mergeStored adds to the document the changes between w.file.base and stored, and returns the result.
func (w *sharedWriter[T]) mergeStored(stored version[T]) (merged version[T], err error) {
	d, base := w.doc, w.file.base
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case stored.equal(base):
	case d.current.equal(base):
		err = d.set(stored.value)
	default:
		err = d.set(w.merge(base.value, d.current.value, stored.value))
	}
	return d.current, err
}

func (w *sharedWriter[T]) close() error { return w.watch.stop() }
