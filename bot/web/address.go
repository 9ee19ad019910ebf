package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// address is where the room is found.
type address struct {
	forHost, forPupils *url.URL
	// onlyHere means that no other computer can reach the room, and proxied that --url was given.
	onlyHere, proxied bool
	// names may be in a Host header, beside the address that was dialled.
	names []string
}

func listen(at string) (net.Listener, error) {
	if at != "" {
		return net.Listen("tcp", at)
	}
	if usual, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil {
		return usual, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

func locate(listening netip.AddrPort, public *url.URL) address {
	at := func(ip netip.Addr) *url.URL {
		return &url.URL{Scheme: "http", Host: netip.AddrPortFrom(ip.Unmap(), listening.Port()).String()}
	}
	ip := listening.Addr().Unmap()
	a := address{forHost: at(ip), forPupils: at(ip), onlyHere: ip.IsLoopback(), names: []string{"localhost"}}
	if name, err := os.Hostname(); err == nil && !a.onlyHere {
		name = strings.ToLower(name)
		a.names = append(a.names, name, name+".local")
	}
	if public != nil {
		return address{forHost: public, forPupils: public, proxied: true, names: append(a.names, public.Hostname())}
	}
	if ip.IsUnspecified() {
		// The host's secret need not cross the network.
		a.forHost = at(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
		a.forPupils = a.forHost
		if own := networkAddresses(); len(own) > 0 {
			a.forPupils = at(own[0])
		}
	}
	return a
}

// networkAddresses lists this computer's IPv4 addresses.
// Those of virtual machines' bridges, which end in .1, come last.
func networkAddresses() []netip.Addr {
	var likely, bridges []netip.Addr
	interfaces, _ := net.Interfaces() // with none, the page shows the loopback address
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, a := range addresses {
			prefix, err := netip.ParsePrefix(a.String())
			ip := prefix.Addr()
			switch {
			case err != nil || device.Flags&net.FlagRunning == 0 || !ip.Is4() || !ip.IsGlobalUnicast():
			case ip.As4()[3] == 1:
				bridges = append(bridges, ip)
			default:
				likely = append(likely, ip)
			}
		}
	}
	return append(likely, bridges...)
}

// expects is false for a name that somebody else's site has pointed at this computer.
func (a address) expects(request *http.Request) bool {
	name := strings.ToLower((&url.URL{Host: request.Host}).Hostname())
	ip, err := netip.ParseAddr(name)
	if slices.Contains(a.names, name) || err == nil && ip.IsLoopback() {
		return true
	}
	dialled, known := request.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return known && dialled.AddrPort().Addr().Unmap() == ip
}

// sender is the address that a request came from. Only a proxy on this computer is believed about it.
func (a address) sender(request *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(request.RemoteAddr)
	if a.proxied && peer.Addr().IsLoopback() {
		hops := strings.Split(strings.Join(request.Header.Values("X-Forwarded-For"), ","), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			return forwarded
		}
	}
	return peer.Addr()
}
