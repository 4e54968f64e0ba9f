version: "2"
run:
  timeout: 20m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - lll
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 30
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors, center, dialog, dialogs]
    depguard:
      rules:
        rules-know-no-screen:
          files: ["**/model/**", "!**/ui/**"]
          deny: &gio
            - pkg: gioui.org
              desc: rules are tested without a window
            - pkg: puzzlebox/ui
              desc: screens depend on rules, not the reverse
        crozzles-know-no-screen:
          files: ["**/crozzle/**", "!**/ui/**"]
          deny: *gio
        only-the-host-knows-the-system:
          files: ["!**/ui/host/**"]
          deny:
            - pkg: gioui.org/app
              desc: only ui/host opens windows
            - pkg: gioui.org/x/explorer
              desc: only ui/host opens native dialogs
            - pkg: github.com/sqweek/dialog
              desc: only ui/host opens native dialogs
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports, golines]
  settings:
    golines:
      max-len: 120
      tab-len: 4
      shorten-comments: true
      reformat-tags: false
    goimports:
      local-prefixes: [puzzlebox]
