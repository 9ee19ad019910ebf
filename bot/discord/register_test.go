package discord

import (
	"fmt"
	"net/http"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

func (r *rig) expectInstalls(want string) {
	r.Helper()
	commands, _ := r.discord.Commands()
	equal(r, "commands", len(commands), len(table))
	for _, command := range commands {
		equal(r, "installs and contexts of "+command.Name, fmt.Sprint(command.Installs, command.Contexts), want)
	}
}

func TestCommandsAreOfferedAsThePortalAllows(t *testing.T) {
	t.Parallel()
	for want, portal := range map[string]loopback.Portal{
		"[0 1] [0 1 2]": {}, "[0] [0 1]": {NoUserInstall: true}, "[1] [0 1 2]": {NoServerInstall: true},
	} {
		t.Run(want, func(t *testing.T) { ready(t, func(r *rig) { r.options.Portal = portal }).expectInstalls(want) })
	}
}

func TestUnreadableSettingsStillGiveServersTheirCommands(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(loopback.Fault{Route: loopback.GetApplication, Status: http.StatusNotFound})
	r.start()
	r.awaitLog("registered the commands")
	r.expectInstalls("[0] [0 1]")
}

func TestAnActivitysEntryPointIsKept(t *testing.T) {
	r := ready(t, func(r *rig) { r.options.Portal.Activities = true })
	commands, _ := r.discord.Commands()
	equal(r, "commands", len(commands), len(table)+1)
	equal(r, "the last one's type", commands[len(table)].Type, loopback.EntryPoint)
}

func TestEveryLanguageThatDiscordKnowsIsRegistered(t *testing.T) {
	about := chat.Localised{
		"en": "About", "cs": "O čem", "sk": "O čom", "ro": "Despre", "es": "Acerca", "pt-BR": "Sobre",
	}
	r := ready(t, func(r *rig) { r.table = []chat.Command{{Name: "ping", Description: about}} })
	commands, _ := r.discord.Commands()
	equal(r, "translations",
		fmt.Sprint(commands[0].Descriptions), "map[cs:O čem es-419:Acerca es-ES:Acerca pt-BR:Sobre ro:Despre]")
}
