// Package httptest stands in for net/http/httptest, which only go-app's site generator uses.
package httptest

import (
	"errors"
	"net/http"
)

type Server struct{ URL string }

func NewServer(http.Handler) *Server { panic(errors.ErrUnsupported) }

func (*Server) Close() {}
