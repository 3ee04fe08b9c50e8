// Package httptest takes the place of net/http/httptest in the browser's build, as its parent
// explains.
package httptest

import (
	"errors"
	"net/http"
)

type Server struct{ URL string }

func NewServer(http.Handler) *Server { panic(errors.ErrUnsupported) }

func (*Server) Close() {}
