package record

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
)

// Pack writes a text for a link: in zlib, whose checksum tells a mangled link from another text,
// and then in URL-safe base 64.
func Pack(text string) string { return PackWith(nil, text) }

// PackWith is Pack with a dictionary, from which a text quotes at little cost.
func PackWith(dictionary []byte, text string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevelDict(&packed, zlib.DefaultCompression, dictionary) // fails only for a bad level
	w.Write([]byte(text))                                                         // a buffer takes every write
	w.Close()
	letters := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if strings.HasSuffix(letters, "-") || strings.HasSuffix(letters, "_") {
		letters += "AA" // chat apps cut punctuation off a link, and zlib reads nothing past its end
	}
	return letters
}

// Unpack reads what Pack wrote, whatever follows it. It stops at limit bytes, however much more the
// link would unpack to.
func Unpack(packed string, limit int) (string, error) { return UnpackWith(nil, packed, limit) }

// UnpackWith reads what Pack wrote, and what PackWith wrote with this dictionary.
func UnpackWith(dictionary []byte, packed string, limit int) (string, error) {
	data, _ := base64.RawURLEncoding.DecodeString(Letters(packed)) // the checksum will judge it
	r, err := zlib.NewReaderDict(bytes.NewReader(data), dictionary)
	if err != nil {
		return "", ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	switch {
	case len(text) > limit:
		return "", ErrTooBig
	case err != nil:
		return "", ErrDamaged
	}
	return string(text), nil
}

// Letters returns the start of a text, as far as it is in the alphabet that Pack writes.
func Letters(text string) string {
	rest := strings.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")
	return text[:len(text)-len(rest)]
}
