package results

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// MaxBackup is more than the fullest browser's backup takes, in bytes.
const MaxBackup = 32 << 20

// Backup returns all that this browser keeps, as a file's text.
func Backup() string { return store.Export(store.Root.Keys()) }

func isBackup(text string) bool {
	return strings.Contains(text[:min(len(text), 64)], ".digitlab-backup")
}

var (
	errNotUTF8   = errors.New("the backup is not in UTF-8")
	backupFaults = map[error]say.Text{
		record.ErrNewer:   {EN: "This backup is from a newer Digitlab.", KO: "더 새로운 버전에서 만든 백업입니다."},
		record.ErrDamaged: {EN: "This backup is cut short or was changed. Use the file as it was downloaded.", KO: "백업이 잘렸거나 내용이 바뀌었습니다. 내려받은 그대로의 파일을 쓰세요."},
		store.ErrFull:     {EN: "This browser's storage is blocked, or has no room for the backup.", KO: "브라우저 저장 공간이 차단되었거나 백업을 넣기에 모자랍니다."},
		errNotUTF8:        {EN: "This backup was saved again in another encoding than UTF-8. Use the file as it was downloaded.", KO: "UTF-8이 아닌 인코딩으로 다시 저장된 백업입니다. 내려받은 그대로의 파일을 쓰세요."},
	}
)

// restore adds all that a backup holds or else nothing, and changes nothing that is here.
func (r *Results) restore(file, backup string, report *Report) {
	before := len(r.entries.IDs())
	left, err := importBackup(backup)
	if err != nil {
		report.fail(file, say.Join(backupFaults[err], say.Text{EN: "Nothing was changed.", KO: "아무것도 바꾸지 않았습니다."}))
		return
	}
	browser.KeepStorage()
	restored := say.Text{EN: "Restored the backup, with {0} new {0|hand-in|hand-ins}.", KO: "백업을 불러왔습니다. 새로 들어온 제출은 {0}건입니다."}
	report.News = say.Join(report.News, restored.With(say.N(len(r.entries.IDs())-before)))
	report.count(len(left), say.Text{
		EN: "{0} {0|item differs|items differ} in this browser, which keeps its own. The file still has the backup's.",
		KO: "이 브라우저와 내용이 다른 {0}개 항목은 덮어쓰지 않았습니다. 백업 쪽 내용은 파일에 남아 있습니다.",
	})
}

// importBackup returns the keys that were left, because they hold something else here.
func importBackup(backup string) (left []store.Key, err error) {
	if !utf8.ValidString(backup) {
		return nil, errNotUTF8
	}
	values, err := store.ReadBackup(strings.TrimLeft(backup, "\ufeff \t\r\n"))
	if err != nil {
		return nil, err
	}
	// A browser that has changed no result since an early release still has them all in one value.
	if entries, err := splitAllInOne(values[store.Results]); err == nil {
		delete(values, store.Results)
		for id, e := range entries {
			values[entriesKey.Of(id)] = cmp.Or(values[entriesKey.Of(id)], record.WithVersion(entryFormat.Version, e.lines()))
		}
	}
	_, differing, err := store.Import(values)
	return slices.DeleteFunc(differing, func(key store.Key) bool { return drafts.Restore(key, values[key]) }), err
}
