// Package e2e tests the built program in a real window: on X11 under Xvfb and
// openbox, on Wayland under headless sway, and on Windows or under Wine.
package e2e
