// Package http stands in for net/http, which only go-app's server uses. The import alone would link
// the start-up code of TLS and its cryptography.
package http

import (
	"io"
	"net/url"
)

const (
	MethodGet = "GET"

	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

type (
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}

	Header interface {
		Get(key string) string
		Set(key, value string)
	}

	ResponseWriter interface {
		io.Writer
		Header() Header
		WriteHeader(status int)
	}

	Request struct {
		URL    *url.URL
		Host   string
		Header Header
		TLS    *struct{}
	}

	Response struct {
		StatusCode int
		Header     Header
		Body       io.ReadCloser
	}

	Client struct{}

	Dir string
)

var DefaultClient Client

func (Client) Do(*Request) (*Response, error) { panic("a stand-in was called") }

func Get(string) (*Response, error) { panic("a stand-in was called") }

func NewRequest(_, _ string, _ io.Reader) (*Request, error) { panic("a stand-in was called") }

func FileServer(Dir) Handler { panic("a stand-in was called") }

func NotFound(ResponseWriter, *Request) { panic("a stand-in was called") }
