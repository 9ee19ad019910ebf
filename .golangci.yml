version: "2"
run:
  tests: true
  build-tags: [release]
  allow-parallel-runners: true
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
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocognit:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 4
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - { pkg: pondbot/bot, desc: imports run bot -> commands -> engine }
            - { pkg: pondbot/commands, desc: imports run bot -> commands -> engine }
            - { pkg: pondbot/config, desc: engines take arguments and read no settings }
        commands:
          files: ["**/commands/**"]
          deny:
            - { pkg: pondbot/bot, desc: imports run bot -> commands -> engine }
        discordgo:
          files: ["$all", "!**/bot/discord/**"]
          deny:
            - { pkg: github.com/bwmarrin/discordgo, desc: only bot/discord knows Discord }
        testing:
          files: ["$all", "!$test", "!**/internal/testing/**"]
          deny:
            - { pkg: pondbot/bot/discord/internal/testing, desc: stand-ins stay out of the product }
            - { pkg: pondbot/commands/internal/testing, desc: test helpers stay out of the product }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
