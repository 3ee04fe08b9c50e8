// Package template stands in for text/template, which only go-app's server uses.
package template

import (
	"errors"
	"io"
)

type Template struct{}

func New(string) *Template { panic(errors.ErrUnsupported) }

func Must(*Template, error) *Template { panic(errors.ErrUnsupported) }

func (*Template) Parse(string) (*Template, error) { return nil, errors.ErrUnsupported }

func (*Template) Execute(io.Writer, any) error { return errors.ErrUnsupported }
