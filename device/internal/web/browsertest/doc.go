// Package browsertest tests the phones' page in Chromium, against an emulated box.
//
// The tests need chromium on the PATH, and those of accessibility need axe-core:
//
//	npm ci --prefix .ci
//
// A test that lacks either is skipped, or fails if SOUSCHEF_REQUIRE_BROWSER is set.
package browsertest
