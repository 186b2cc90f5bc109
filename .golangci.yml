version: "2"

run:
  build-tags: [browser, guest, overload]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # The lines between the packages.
    depguard:
      rules:
        games-stand-alone:
          files: ["${base-path}/game/**"]
          deny:
            - { pkg: souschef/hw, desc: games know nothing of hardware }
            - { pkg: periph.io, desc: games know nothing of hardware }
        # Only tests may import the device: the worked cases need its undo.
        games-without-device:
          files: ["${base-path}/game/**", "!$test"]
          deny:
            - { pkg: souschef/device, desc: games know nothing of the device }
        rules-are-pure:
          files: ["${base-path}/game/**", "!$test"]
          deny:
            - { pkg: os, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: io/fs, desc: rules do no I/O }
            - { pkg: syscall, desc: rules do no I/O }
            - { pkg: math/rand, desc: rules read no random source }
            - { pkg: crypto/rand, desc: rules read no random source }
        hardware-stands-alone:
          files: ["${base-path}/hw/**"]
          deny:
            - { pkg: souschef/game, desc: drivers know nothing of games }
            - { pkg: souschef/device, desc: drivers know nothing of the device }
        shared-packages-know-no-game:
          files:
            - "${base-path}/device/**"
            - "!${base-path}/device/games/**"
            - "!$test"
          list-mode: lax
          allow: [souschef/game/jsonlimit]
          deny:
            - { pkg: souschef/device/games, desc: the list of games is passed in }
            - { pkg: souschef/game/, desc: only a game's own folder knows its rules }
        panel-without-web:
          files: ["${base-path}/device/panel/**"]
          deny:
            - { pkg: souschef/device/web, desc: the panel and the web meet only at the app }
        web-without-panel:
          files: ["${base-path}/device/web/**"]
          deny:
            - { pkg: souschef/device/panel, desc: the panel and the web meet only at the app }
        app-knows-no-front-end:
          files:
            - "${base-path}/device/app/**"
            - "${base-path}/device/table/**"
            - "${base-path}/device/store/**"
            - "${base-path}/device/history/**"
            - "!$test"
          deny:
            - { pkg: souschef/device/panel, desc: "front ends call the app, and never the reverse" }
            - { pkg: souschef/device/web, desc: "front ends call the app, and never the reverse" }
        below-the-app:
          files: ["${base-path}/device/table/**", "${base-path}/device/store/**", "${base-path}/device/history/**", "!$test"]
          deny:
            - { pkg: souschef/device/app, desc: "the app uses the table and the stores, and never the reverse" }
        toolkits-know-no-feature:
          files: ["${base-path}/device/panel/ui/**", "${base-path}/device/web/page/ui/**", "!$test"]
          deny:
            - { pkg: souschef/device/app, desc: a toolkit knows no feature }
            - { pkg: souschef/device/history, desc: a toolkit knows no feature }
            - { pkg: souschef/device/store, desc: a toolkit knows no feature }
            - { pkg: souschef/device/wifi, desc: a toolkit knows no feature }
            - { pkg: souschef/device/checkup, desc: a toolkit knows no feature }
        parts-know-no-box:
          files:
            - "${base-path}/device/**"
            - "!${base-path}/device/{box,games,doctor,emulator,acceptance,testkit}/**"
            - "!$test"
          deny:
            - { pkg: souschef/device/box, desc: the box is put together from its parts }
            - { pkg: souschef/device/emulator, desc: the box is put together from its parts }
            - { pkg: souschef/device/doctor, desc: the box is put together from its parts }
        product-without-test-tools:
          files: ["$all", "!${base-path}/device/testkit/**", "!$test"]
          deny:
            - { pkg: souschef/device/testkit, desc: these tools are for tests }
        only-board-opens-hardware:
          files: ["$all", "!${base-path}/hw/board/**"]
          deny:
            - { pkg: periph.io/x/host, desc: a driver is handed its bus or pin by hw/board }
    errcheck:
      # A failed print to a terminal has nowhere to be reported.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer)$
          msg: rules read no clock; a move carries its time
    gocyclo:
      min-complexity: 20
    misspell:
      locale: UK
      ignore-rules: [color, localize, synchronized] # as NO_COLOR, go-i18n and systemd spell them
    revive:
      enable-default-rules: true
      rules:
        - name: early-return
        - name: use-any
    usetesting:
      context-background: true
      context-todo: true

  exclusions:
    rules:
      # Only the rules are kept from the clock.
      - linters: [forbidigo]
        path-except: ^game/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      # Without this, a module path with no dot passes for the standard library.
      module-path: souschef
    goimports:
      local-prefixes: [souschef]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
