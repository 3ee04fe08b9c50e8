package listing

import (
	"embed"
	"slices"
)

// The tags of a wrong listing. Its file runs as the wrong program, and holds the fix in comments:
//
//	k = 2  # @bug     the fix takes this line out
//	# @fix k = 1      the fix puts this line in, indented as the comment is
const (
	Bug = "bug"
	Fix = "fix"
)

// LoadWrong reads a puzzle's listings/wrong/<id> with both its faulty lines and their fix. Without
// leaves out either.
func LoadWrong(files embed.FS, id string, language Language) Listing {
	return load(files, "wrong/"+id, language)
}

// Without returns the listing less the lines that have the tag.
func (l Listing) Without(tag string) Listing {
	l.Lines = slices.DeleteFunc(slices.Clone(l.Lines), func(line Line) bool { return line.Tag == tag })
	return l
}
