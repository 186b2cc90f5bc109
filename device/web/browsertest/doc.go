// Package browsertest tests the phones' page in Chromium and WebKit, against an emulated box.
//
// The tests are slow, so they are behind a build tag:
//
//	go test -tags browser ./device/web/browsertest
//
// They need chromium, WebKitWebDriver and Xvfb on the PATH, and axe-core from
// `npm ci --prefix .ci`. A test that lacks one of these fails. `.ci/run browser`
// installs them and then runs the tests.
package browsertest
