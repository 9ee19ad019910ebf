//go:build cgo && !race

// Where a C compiler is installed, package net links against the system's C library,
// and the binary runs only on systems like the one that built it. This file makes
// that link static and has names resolved in Go, as CGO_ENABLED=0 would.
//
//go:debug netdns=go
package main

/*
// glibc's resolver loads shared libraries at run time, so a stub takes its place.
#cgo LDFLAGS: -static -Wl,--wrap=getaddrinfo
#include <netdb.h>
int __wrap_getaddrinfo(void) { return EAI_FAIL; }
*/
import "C"
