//go:build release

package shipped

import (
	"cmp"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// These tests need no Docker. They run a service's command and health check, in its environment, as plain processes.

// volume is the image's working folder.
const volume = "/data"

type service struct {
	Command, Ports, Volumes []string
	Environment             map[string]string
	Healthcheck             struct{ Test []string }
}

// roomService reads compose.yaml under the settings of a .env, and gives the computer the container's environment.
// Its folder stands in for the volume, and there is no other to write to.
func (c *computer) roomService(settings map[string]string) service {
	filled := os.Expand(c.read(checkout, "compose.yaml"), func(variable string) string {
		name, otherwise, _ := strings.Cut(variable, ":-")
		return cmp.Or(settings[name], otherwise)
	})
	var compose struct{ Services struct{ Room service } }
	c.check(yaml.Unmarshal([]byte(filled), &compose))
	room := compose.Services.Room

	c.environment = []string{"TMPDIR=/nonexistent"}
	for _, line := range regexp.MustCompile(`(?m)^ENV (.*)`).FindAllStringSubmatch(c.read(checkout, "Dockerfile"), -1) {
		c.environment = append(c.environment, strings.Replace(line[1], volume, c.folder, 1))
	}
	for name, value := range room.Environment {
		c.environment = append(c.environment, name+"="+value)
	}
	return room
}

func (c *computer) freePort() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	c.check(err)
	c.check(listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func TestTheRoomsServiceIsHealthyAndKeepsTheLinkOutOfItsLog(t *testing.T) {
	c := newComputer(t)
	port := c.freePort()
	origin := "http://pond.example:" + port
	room := c.roomService(map[string]string{"ROOM_PORT": port, "ROOM_URL": origin, "STATE_KEY": "sixteen-letters!"})
	if !slices.Equal(room.Ports, []string{port + ":" + port}) || !slices.Contains(room.Volumes, "room-state:"+volume) {
		t.Errorf("it publishes %q and mounts %q", room.Ports, room.Volumes)
	}
	health := room.Healthcheck.Test
	if !slices.Equal(health[:2], []string{"CMD", "/pondbot"}) {
		t.Fatalf("the image cannot run %q", health)
	}

	linkFile := filepath.Join(c.folder, "host-link.txt")
	for start := range 2 {
		if c.command(health[2:]...).Run() == nil {
			t.Error("a room that does not run is healthy")
		}
		running := c.start(c.command(room.Command...))
		running.await(running.log, "Pupils join at "+origin+" ")
		c.succeeds("ok", health[2:]...)

		link, err := url.Parse(strings.TrimSpace(c.read(linkFile)))
		c.check(err)
		c.becomeHost(link.String())
		c.succeeds(filepath.Join(c.folder, "pondbot-web.db"), "backup", "backup"+strconv.Itoa(start)+".db")
		running.stop()
		if log := running.output(); strings.Contains(log, link.Fragment) || strings.Contains(log, "level=ERROR") {
			t.Errorf("the log is:\n%s", log)
		}
	}
	if info, err := os.Stat(linkFile); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("others can read the link: %v, %v", info, err)
	}
}

func TestTheRoomsServiceSaysThatItNeedsAnAddress(t *testing.T) {
	c := newComputer(t)
	room := c.roomService(nil)
	output, err := c.command(room.Command...).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "ROOM_URL") {
		t.Errorf("%v: %s", err, output)
	}
}

func TestTheImageLetsSQLiteMakeItsCopiesInTheVolume(t *testing.T) {
	c := newComputer(t)
	c.roomService(nil)
	if !slices.Contains(c.environment, "SQLITE_TMPDIR="+c.folder) {
		t.Errorf("the environment is %q", c.environment)
	}
}
