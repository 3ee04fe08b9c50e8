package run

import "strings"

// Fault is something that a program must not do.
type Fault uint8

const (
	NoFault        Fault = iota // none, or none of those below
	NoFile                      // it opens a file that a judge does not have
	NoInput                     // it reads past the end of the input
	TooDeep                     // its recursion passes the language's limit
	BadIndex                    // it uses an index outside a list, an array or a text
	BadNumber                   // it converts something that is no number
	TooManyDigits               // it passes the limit of Python's int on the length of a text
	Overflow                    // a number is too large for a float, or in C and C++ for a signed integer
	NoMemory                    // it asks for more memory than there is
	BadKey                      // it looks up what a dictionary or a list does not hold
	DivisionByZero              // it divides by zero, or takes a remainder by zero
	Unset                       // in C and C++, it reads a value that was never set
	BadAddress                  // in C and C++, it follows a pointer that leads nowhere
	NoReturn                    // in C++, a function that must return a value ends without one
)

// Signs has the words by which Python, Java, Go and C++ report each fault. The first fault that matches counts.
var Signs = [...][]string{
	NoFile:         {"FileNotFound", "NoSuchFileException"},
	NoInput:        {"EOFError", "NoSuchElement", "null string", "NumberFormatException: null"},
	TooDeep:        {"RecursionError", "StackOverflow", "stack overflow"},
	BadIndex:       {"IndexError", "IndexOutOfBounds", "index out of range", "out_of_range"},
	BadNumber:      {"invalid literal", "NumberFormatException", "invalid_argument"},
	TooManyDigits:  {"Exceeds the limit"},
	Overflow:       {"OverflowError", "signed integer overflow"},
	NoMemory:       {"MemoryError", "bad_alloc"},
	BadKey:         {"KeyError", "not in list"},
	DivisionByZero: {"ZeroDivisionError", "by zero"},
	Unset:          {"never set"},
	BadAddress:     {"invalid memory address"},
	NoReturn:       {"without returning a value"},
}

// FaultIn returns the fault that an error message reports.
func FaultIn(message string) Fault {
	for fault, signs := range Signs {
		for _, sign := range signs {
			if strings.Contains(message, sign) {
				return Fault(fault)
			}
		}
	}
	return NoFault
}
