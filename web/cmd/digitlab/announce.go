package main

import (
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/qrcode"
)

// announce says where the site is. A server on every network is at the computer's own addresses.
func announce(w io.Writer, listening *net.TCPAddr, own []net.IP, withCode bool) {
	address := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port)) + "/"
	}
	reachable := []net.IP{listening.IP}
	if listening.IP.IsUnspecified() {
		reachable = own
	}
	if len(reachable) == 0 {
		fmt.Fprintln(w, "This computer is on no network, so no other device can reach it.")
		reachable = []net.IP{net.IPv4(127, 0, 0, 1)}
	}
	fmt.Fprintf(w, "Digitlab is at %s (Ctrl+C stops it)\n", address(reachable[0]))
	if withCode {
		picture, _ := qrcode.Terminal(address(reachable[0])) // an address always fits
		fmt.Fprintf(w, "\n%s\n", picture)
	}
	if !reachable[0].IsLoopback() {
		fmt.Fprintln(w, "Open it by this address on this computer too, so that the links you share work for the class.")
	}
	for _, ip := range reachable[1:] {
		fmt.Fprintln(w, "If the class is on another of this computer's networks, try", address(ip))
	}
}

// ownAddresses lists this computer's IPv4 addresses, without sending anything. Those of Wi-Fi and
// Ethernet come before those of tunnels, such as a VPN.
func ownAddresses() []net.IP {
	var direct, tunnelled []net.IP
	interfaces, _ := net.Interfaces() // a failure is as good as no network
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			switch {
			case !ok || each.Flags&net.FlagRunning == 0 || network.IP.To4() == nil || !network.IP.IsGlobalUnicast():
			case each.Flags&net.FlagPointToPoint != 0:
				tunnelled = append(tunnelled, network.IP)
			default:
				direct = append(direct, network.IP)
			}
		}
	}
	return slices.Concat(direct, tunnelled)
}
