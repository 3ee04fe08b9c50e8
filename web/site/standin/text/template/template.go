// Package template stands in for text/template, which only go-app's server uses.
package template

import "io"

type Template struct{}

func New(string) *Template { panic("a stand-in was called") }

func Must(*Template, error) *Template { panic("a stand-in was called") }

func (*Template) Parse(string) (*Template, error) { panic("a stand-in was called") }

func (*Template) Execute(io.Writer, any) error { panic("a stand-in was called") }
