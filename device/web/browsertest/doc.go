// Package browsertest tests the phones' page in Chromium and WebKit, against an emulated box.
//
// The tests need chromium on the PATH, and those of accessibility need axe-core:
//
//	npm ci --prefix .ci
//
// Those in WebKit need WebKitWebDriver and Xvfb too.
//
// A test that lacks one of these is skipped, or fails if SOUSCHEF_REQUIRE_BROWSER is set.
package browsertest
