// Package e2e tests the built program in a real window, under Xvfb and openbox,
// with xdotool for its user.
package e2e
