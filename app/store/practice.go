package store

// CopyPractice copies all that the views keep outside lessons into another folder.
func CopyPractice(folder Key) {
	for _, name := range []string{Challenges, Attempts, Predict, Bugs, Rule, Programs} {
		for _, key := range Root.Of(name).Keys() {
			(folder + key[len(Root):]).Save(key.Load())
		}
	}
}
