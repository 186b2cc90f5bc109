package main

import (
	"bytes"
	"context"
	"log/slog"
	"net/netip"
	"regexp"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/store/documents"
	"souschef/device/store/pairing"
	"souschef/device/testkit/disktest"
)

func TestTheLatestCodeInTheLogPairsAPhone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		docs := documents.Open(disktest.New(), "data", slog.New(slog.DiscardHandler))
		phones := pairing.Load(docs, pairing.Options{})
		ctx, stop := context.WithTimeout(t.Context(), 12*time.Minute)
		defer stop()
		var log bytes.Buffer
		logPairingCodes(ctx, phones, slog.New(slog.NewTextHandler(&log, nil)))

		codes := regexp.MustCompile(`code=(\d{6})`).FindAllStringSubmatch(log.String(), -1)
		if len(codes) != 3 {
			t.Errorf("want a code every five minutes, got:\n%s", &log)
		} else if _, _, err := phones.Pair(netip.Addr{}, codes[2][1]); err != nil {
			t.Error(err)
		}
		if err := docs.Close(); err != nil {
			t.Error(err)
		}
	})
}
