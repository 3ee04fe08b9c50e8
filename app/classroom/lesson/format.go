package lesson

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strconv"
	"strings"
)

// Both forms start with the version and a full stop.
const version = 1

func withVersion(body string) string { return strconv.Itoa(version) + "." + body }

func withoutVersion(form string) (body string, err error) {
	number, body, _ := strings.Cut(form, ".")
	switch n, _ := strconv.Atoi(number); {
	case n == version:
		return body, nil
	case n > version && body != "":
		return "", ErrNewer
	}
	return "", ErrDamaged
}

// Pack writes the lesson for a link: its text in zlib, whose checksum tells a mangled link from
// another lesson, in URL-safe base 64.
func (l Lesson) Pack() (string, error) {
	text := l.text()
	if len(text) > MaxBytes || len(l.Stops) > MaxStops {
		return "", ErrTooBig
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write([]byte(text)) // a buffer takes every write
	w.Close()
	return withVersion(base64.RawURLEncoding.EncodeToString(packed.Bytes())), nil
}

// Unpack reads what Pack wrote. It stops at MaxBytes, however much more the link would unpack to.
func Unpack(packed string) (Lesson, error) {
	body, err := withoutVersion(packed)
	if err != nil {
		return Lesson{}, err
	}
	if end := strings.IndexAny(body, " .,)]>!?=\"'"); end >= 0 {
		body = body[:end] // a sentence's punctuation, which a chat app took for part of the link
	}
	data, _ := base64.RawURLEncoding.DecodeString(body) // the checksum will judge it
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return Lesson{}, ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case len(text) > MaxBytes:
		return Lesson{}, ErrTooBig
	case err != nil:
		return Lesson{}, ErrDamaged
	}
	return parseText(string(text))
}

// Draft writes the lesson for the browser's storage. A draft may be too big for a link, so that
// nothing typed is lost.
func (l Lesson) Draft() string { return withVersion(l.text()) }

// ParseDraft reads what Draft wrote.
func ParseDraft(draft string) (Lesson, error) {
	text, err := withoutVersion(draft)
	if err != nil {
		return Lesson{}, err
	}
	return parseText(text)
}
