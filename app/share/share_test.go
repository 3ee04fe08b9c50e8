package share

import "testing"

func TestIsLoopback(t *testing.T) {
	for url, want := range map[string]bool{
		"http://127.0.0.1:8000/bomb/": true, "http://127.8.9.1/": true, "http://localhost/#code=1": true, "http://lab.localhost:1/": true,
		"http://[::1]:8000/": true, "http://0.0.0.0:8000/": true,
		"http://192.168.0.127:8000/": false, "https://127.example.org/": false, "https://localhost.example.org/": false,
		"https://example.org/localhost/": false, "http://[fe80::1]/": false,
	} {
		if isLoopback(url) != want {
			t.Errorf("%s: want %v", url, want)
		}
	}
}
