// Adds the checks of an index into a block from malloc or new[], in the text of LLVM's intermediate form.
// The functions that it calls are in judge.h.

const numberType = /^(?:(?:unsigned|signed|char|short|int|long|float|double|bool|u?ll|u?int\d+_t) ?)+$/;

// isSizedSurely reports whether a line asks for as many elements here as on a judge, whose pointers have twice the
// size of ours. So it does if each sizeof is that of a number, or that of what the result points to.
function isSizedSurely(line: string, code: string): boolean {
  const compact = line.replace(/\s+/g, " ").replace(/ ?([^\w ]) ?/g, "$1");
  const [target = "", ...rest] = compact.split("sizeof");
  const isSure = (after: string): boolean => {
    const [, operand = ""] = /^\(([^()]*)\)/.exec(after) ?? /^(\*\w+)[^[]/.exec(after) ?? [];
    const pointer = operand.startsWith("*") ? `${operand.slice(1)}=` : `${operand}*`;
    return numberType.test(operand) || (operand !== "" && target.split(pointer).slice(1).some((next) => !next.startsWith("*")));
  };
  return rest.length > 0 ? rest.every(isSure) : !code.includes("sizeof");
}

export class Blocks {
  private readonly checks = new Map<string | undefined, string>(); // for each address that an index has made, the check of that index

  constructor(private readonly code: string) {}

  // allocated notes a block whose size is sure. Any other is given the room that it may have on a judge, and is not checked.
  allocated(text: string, line: string): string[] {
    const [, name, callee, count = "1", size] = /^ +(\S+) = call .*@(malloc|calloc|realloc|_Znam)\((?:ptr [^,]+, |i32 noundef (\S+), )?i32 noundef (\S+)\)/.exec(text) ?? [];
    if (!name) return [text];
    if (isSizedSurely(line, callee === "_Znam" ? "" : this.code)) return [text, `  call void @__note_block(ptr ${name}, i32 ${count}, i32 ${size})`];
    const room = `%room.${name.slice(1)}`;
    return [`  ${room} = call i32 @__doubled(i32 ${count}, i32 ${size})`, text.replace(`noundef ${size})`, `noundef ${room})`)];
  }

  // checksBefore checks an index only where its element is read, written or bound to a reference, since &a[n] is allowed.
  checksBefore(text: string): string[] {
    const [, name, type, start, index, part] = /^ +(\S+) = getelementptr inbounds (?:nuw )?([^,]+), ptr ([^ ,]+), i32 ([^ ,]+)(, i32)?/.exec(text) ?? [];
    const size = `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;
    const isOnPointer = name?.startsWith("%arrayidx") && !start?.startsWith("%vla");
    const check = part ? this.checks.get(start) : isOnPointer && `  call void @__check_index(ptr ${start}, i32 ${index}, i32 ${size})`;
    if (check) this.checks.set(name, check);
    const used = [...text.matchAll(/^ +(?:\S+ = load|store) .*, ptr ([^ ,]+), align|dereferenceable\(\d+\) (%[^ ,)]+)/g)];
    return used.flatMap(([, address, reference]) => this.checks.get(address ?? reference) ?? []);
  }
}
