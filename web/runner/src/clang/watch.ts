// Adds checks to the program's own functions, in the text of LLVM's intermediate form. WebAssembly has no
// stack trace that every browser can read, no timer, and no sanitizer for unset memory, so the program
// itself must keep its line, look at the clock, and notice a value that it never set.
import { Blocks } from "./blocks";

// An unset number is filled with @__filler, which at first is this byte. A read that finds four of them calls __unset.
const markByte = 0x9d;
const markWord = (markByte * 0x01010101) | 0;
const linesPerPoll = 1 << 16;

// The functions that are only declared here are in process.ts.
const helpers = `
@__line = global i32 0
@__filler = global i8 ${(markByte << 24) >> 24}
@__lines_run = internal global i32 0
declare void @__poll()
declare void @__unset()
declare void @__never_set()
declare void @__size_read(ptr)
declare i32 @__widened(i32)
define internal void @__at(i32 %line) {
  store volatile i32 %line, ptr @__line
  %before = load i32, ptr @__lines_run
  %now = add i32 %before, 1
  store i32 %now, ptr @__lines_run
  %part = and i32 %now, ${linesPerPoll - 1}
  %due = icmp eq i32 %part, 0
  br i1 %due, label %poll, label %done
poll:
  call void @__poll()
  br label %done
done:
  ret void
}
define internal void @__read_i32(i32 %value) {
  %is = icmp eq i32 %value, ${markWord}
  br i1 %is, label %unset, label %done
unset:
  call void @__unset()
  br label %done
done:
  ret void
}
define internal void @__read_i64(i64 %value) {
  %shifted = ashr i64 %value, 32
  %high = trunc i64 %shifted to i32
  call void @__read_i32(i32 %high)
  ret void
}
define internal void @__read_double(double %value) {
  %bits = bitcast double %value to i64
  call void @__read_i64(i64 %bits)
  ret void
}
define internal void @__read_bool(i8 %value) {
  %byte = zext i8 %value to i32
  %word = mul i32 %byte, ${0x01010101}
  call void @__read_i32(i32 %word)
  ret void
}
define internal void @__read_single(ptr %flag) {
  %is = load i1, ptr %flag
  br i1 %is, label %done, label %unset
unset:
  call void @__never_set()
  br label %done
done:
  ret void
}
define internal void @__leave_unset(ptr %start, i32 %size) {
  %filler = load i8, ptr @__filler
  call void @llvm.memset.p0.i32(ptr %start, i8 %filler, i32 %size, i1 false)
  ret void
}
define internal i64 @__widen(i32 %value) {
  %offset = add i32 %value, 65536
  %near = icmp ult i32 %offset, 65536
  br i1 %near, label %ask, label %plain
ask:
  %negative = call i32 @__widened(i32 %value)
  %signed = icmp ne i32 %negative, 0
  br i1 %signed, label %extend, label %plain
extend:
  %below = sext i32 %value to i64
  ret i64 %below
plain:
  %wide = zext i32 %value to i64
  ret i64 %wide
}
`;

const leaveUnset = (address: string, size: string): string => `  call void @__leave_unset(ptr ${address}, i32 ${size})`;
const clear = (address: string, size: string): string => `  call void @llvm.memset.p0.i32(ptr ${address}, i8 0, i32 ${size}, i1 false)`;

// In C, (void)x; loads x and does nothing with it.
const discards = /\(void\) *\w+ *;/;

const elementOf = (type: string): string => type.replace(/\[\d+ x |\]/g, "");

// singlesIn finds a function's variables that are one char or one pointer, and whose address it does not take.
// Any byte may be a char, so no mark would do for these. Each has a flag beside it that says whether it is set.
function singlesIn(definition: string): Set<string | undefined> {
  const singles = new Set([...definition.matchAll(/^ +(%(?!retval)\w+) = alloca (?:i8|ptr), align/gm)].map(([, name]) => name));
  for (const [, name] of definition.matchAll(/(%[\w.]+)(?![\w.]|, align| = alloca)/g)) singles.delete(name);
  return singles;
}

// flagsIn finds where a function keeps its bools. Each is a byte, like a char, but is cut to a bit when it is read.
function flagsIn(definition: string): Set<string | undefined> {
  const flags = new Set([...definition.matchAll(/load i8, ptr ([^ ,]+).*\n +%loadedv/g)].map(([, address]) => address));
  for (const [, element, array] of [...definition.matchAll(/^ +(\S+) = getelementptr .*?, ptr ([^ ,]+)/gm)].reverse()) {
    if (flags.has(element)) flags.add(array);
  }
  return flags;
}

class Watcher {
  private readonly nodes = new Map<string, string>(); // the debugging records, by number
  private readonly texts = new Map<string, string>(); // the string constants, by name
  private readonly numbers = new Set(["i32", "i64", "double"]); // the types that hold nothing but numbers
  private readonly sourceLines: string[];
  // These three are of the function that is being watched.
  private flags = flagsIn("");
  private singles = singlesIn("");
  private blocks = new Blocks("");
  private marked = 0; // the line that the program is known to have noted, or 0
  private names = 0;

  constructor(ir: string, private readonly source: string) {
    this.sourceLines = source.split("\n");
    for (const [, number = "", node = ""] of ir.matchAll(/^!(\d+) = (.*)/gm)) this.nodes.set(number, node);
    for (const [, name = "", text = ""] of ir.matchAll(/^(@\.str\S*) = .* c"(.*)"/gm)) this.texts.set(name, text);
    for (const [, name = "", members = ""] of ir.matchAll(/^(%(?:struct|class)\.\w+) = type \{ (.*) \}/gm)) {
      if (members.split(", ").every((member) => this.numbers.has(elementOf(member)))) this.numbers.add(name);
    }
  }

  watch(definition: string): string {
    const lines = definition.split("\n");
    const file = this.nodeOf(this.nodeOf(lines[0] ?? "", /!dbg !(\d+)/), /file: !(\d+)/);
    if (!file.includes('filename: "main"')) return definition;
    [this.flags, this.singles, this.blocks] = [flagsIn(definition), singlesIn(definition), new Blocks(this.source)];
    return lines.flatMap((line) => this.instruction(line)).join("\n");
  }

  private nodeOf(text: string, reference: RegExp): string {
    return this.nodes.get(reference.exec(text)?.[1] ?? "") ?? "";
  }

  private fresh(): string {
    return `%watch.${this.names++}`;
  }

  private instruction(text: string): string[] {
    const line = Number(/^!DILocation\(line: (\d+)/.exec(this.nodeOf(text, /!dbg !(\d+)/))?.[1] ?? 0);
    if (!text.startsWith(" ")) this.marked = 0; // a label can be reached from any line
    const isCall = /^ +(\S+ = )?call /.test(text);
    const mark = line > 0 && line !== this.marked && (isCall || /^ +(\S+ = load|store|br label) /.test(text));
    if (mark) this.marked = line;
    if (isCall) this.marked = 0;
    const source = this.sourceLines[line - 1] ?? "";
    const watched = this.declared(text) ?? this.allocated(text, source) ?? this.read(text, source) ?? this.printed(text) ?? this.put(text) ?? this.scanned(text) ?? [text];
    const checks = [...this.blocks.checksBefore(text), ...this.flagged(text, source)];
    return [...(mark ? [`  call void @__at(i32 ${line})`] : []), ...checks, ...watched.flatMap((one) => this.blocks.allocated(one, source))];
  }

  // flagged keeps the flag of a single. The size of what a pointer points to may load it, and is no read.
  private flagged(text: string, source: string): string[] {
    const [, declared, verb, used] = /^ +(?:(\S+) = alloca |(?:\S+ = )?(load|store) .*, ptr ([^ ,]+), align)/.exec(text) ?? [];
    if (!this.singles.has(declared ?? used)) return [];
    const flag = `${declared ?? used}.is.set`;
    if (declared) return [`  ${flag} = alloca i1`, `  store i1 false, ptr ${flag}`];
    if (verb === "store") return [`  store i1 true, ptr ${flag}`];
    return source.includes("sizeof") || discards.test(source) ? [] : [`  call void @__read_single(ptr ${flag})`];
  }

  // A local number or bool, an array of them, or a struct of numbers starts as unset. Anything else starts as zero, as it may on a judge.
  private declared(text: string): string[] | undefined {
    const [, name, type = "", count = "1"] = /^ +(\S+) = alloca (.+?)(?:, i32 (\S+))?, align/.exec(text) ?? [];
    if (!name || name.endsWith(".addr")) return undefined;
    const element = elementOf(type);
    const isNumbers = name !== "%retval" && !this.singles.has(name) && (this.numbers.has(element) || (element === "i8" && this.flags.has(name)));
    const [end, size] = [this.fresh(), this.fresh()];
    const measure = [`  ${end} = getelementptr ${type}, ptr null, i32 ${count}`, `  ${size} = ptrtoint ptr ${end} to i32`];
    return [text, ...measure, isNumbers ? leaveUnset(name, size) : clear(name, size)];
  }

  // So does an array of numbers from malloc or new[], which only the source tells from one of characters.
  private allocated(text: string, source: string): string[] | undefined {
    const [, name, size = ""] = /^ +(\S+) = call .*@(?:malloc|_Znam)\(i32 noundef (\S+?)\)/.exec(text) ?? [];
    if (!name || !/(new\s|sizeof\s*\()\s*(int|long)\b/.test(source) || /\b(char|bool)\b/.test(source)) return undefined;
    const [failed, filled] = [this.fresh(), this.fresh()];
    return [text, `  ${failed} = icmp eq ptr ${name}, null`, `  ${filled} = select i1 ${failed}, i32 0, i32 ${size}`, leaveUnset(name, filled)];
  }

  private read(text: string, source: string): string[] | undefined {
    const [, wide, narrow] = /^ +(\S+) = zext i32 (\S+) to i64/.exec(text) ?? [];
    if (wide) return [`  ${wide} = call i64 @__widen(i32 ${narrow})`];
    if (discards.test(source)) return undefined;
    const [, flag] = /^ +%loadedv\d* = trunc .*?i8 (\S+) to i1/.exec(text) ?? [];
    if (flag) return [text, `  call void @__read_bool(i8 ${flag})`];
    // Writing a bit field loads its neighbours, and passing a struct loads its only member. Neither is a read.
    const [, name, type] = /^ +(?!%bf\.)(\S+) = load (i32|i64|double), ptr (?!%coerce)/.exec(text) ?? [];
    return name ? [text, `  call void @__read_${type}(${type} ${name})`] : undefined;
  }

  // A stream that reads too large a number into a size_t gives it the largest, and says nothing.
  private scanned(text: string): string[] | undefined {
    const [, address] = /@_ZNSt\w+basic_istream\w+rsERm\(.* ([^ ]+)\)/.exec(text) ?? [];
    return address ? [text, `  call void @__size_read(ptr ${address})`] : undefined;
  }

  // A judge's puts returns more than 0, so `return !puts("NO");` ends well there. Ours returns 0.
  private put(text: string): string[] | undefined {
    const [, name, call] = /^ +(\S+) = (call i32 @f?puts\(.*)/.exec(text) ?? [];
    const result = this.fresh();
    return name ? [`  ${result} = ${call}`, `  ${name} = or i32 ${result}, 1`] : undefined;
  }

  // On a 64-bit processor each argument of printf has a register, so "%d" can print a long long, and "%lld"
  // an int. Here that would shift the arguments after it, so each is given the size that the format says.
  private printed(text: string): string[] | undefined {
    const [, format] = /@(?:f|s|sn)?printf\(.*?(@\.str[.\d]*),/.exec(text) ?? [];
    if (!format) return undefined;
    const conversions = [...(this.texts.get(format) ?? "").replaceAll("%%", "").matchAll(/%[-+ #*.\d]*[hlLzjt]*./g)];
    const sizes = conversions
      .flatMap(([one]) => [...(one.match(/\*/g) ?? []), one])
      .map((one) => (/(ll|j).$/.test(one) ? "i64" : /[diucxXo]$/.test(one) ? "i32" : ""));
    const casts: string[] = [];
    const at = text.indexOf(format) + format.length;
    const rest = text.slice(at).replace(/, (\w+) noundef ([^ ,)]+)/g, (argument, type: string, value: string) => {
      const wanted = sizes.shift();
      if (!wanted || wanted === type || !/^i(32|64)$/.test(type)) return argument;
      const cast = this.fresh();
      casts.push(`  ${cast} = ${type === "i32" ? "call i64 @__widen(i32 " + value + ")" : `trunc i64 ${value} to i32`}`);
      return `, ${wanted} ${cast}`;
    });
    return [...casts, text.slice(0, at) + rest];
  }
}

// watched returns the module with its checks, and without the debugging records that gave them their lines.
export function watched(ir: string, source: string): string {
  const watcher = new Watcher(ir, source);
  const checked = ir.replace(/^define [^]*?^}$/gm, (definition) => watcher.watch(definition));
  return checked.replace(/^!.*\n|,? ![a-z_.]+ !\d+(?=,| \{$|$)| noinline(?=.*\}$)/gm, "") + helpers;
}
