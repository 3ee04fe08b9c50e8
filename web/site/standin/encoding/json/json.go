// Package json stands in for encoding/json. go-app decodes only settings and stored states, of
// which Digitlab has none, and encodes only the text of its errors.
package json

import (
	"errors"
	"fmt"
)

type RawMessage []byte

// Marshal writes Go's syntax, which makes an error as legible as JSON does.
func Marshal(value any) ([]byte, error) { return fmt.Appendf(nil, "%#v", value), nil }

func MarshalIndent(value any, _, _ string) ([]byte, error) { return Marshal(value) }

func Unmarshal([]byte, any) error { return errors.ErrUnsupported }
