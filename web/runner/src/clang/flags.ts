// The command lines of Clang and its linker. Clang's driver is passed by, since it cannot start a process.

const words = (text: string): string[] => text.trim().split(/\s+/);

export const target = words("-cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static -disable-free");

const checks = words(`
  array-bounds null signed-integer-overflow unsigned-integer-overflow integer-divide-by-zero
  implicit-signed-integer-truncation implicit-unsigned-integer-truncation shift-exponent`).join();

const frontEnd = words(`
  -isystem /usr/include/wasm32-wasip1 -isystem /usr/include -D ONLINE_JUDGE -D _WASI_EMULATED_PROCESS_CLOCKS -D _WASI_EMULATED_SIGNAL
  -fgnuc-version=4.2.1 -fvisibility=hidden -debug-info-kind=line-tables-only -disable-O0-optnone
  -fsanitize=${checks},return -fsanitize-recover=${checks} -fsanitize-ignorelist=/usr/unchecked.txt
  -ferror-limit 1 -fno-caret-diagnostics -Wno-everything -Wformat
  -Wimplicit-function-declaration -Wno-error=implicit-function-declaration`);

export const c = [...target, ...frontEnd, ...words("-x c -std=gnu11 -fgnu89-inline -include judge.h")];

const cpp = [
  ...target,
  ...words("-isystem /usr/include/c++/v1 -mconstructor-aliases -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics"),
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...["RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS"].map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
  ...frontEnd,
];

export const precompiledPath = "usr/stdc++.pch";
export const precompile = [...cpp, ...words("-x c++-header -std=gnu++17 -emit-pch -fpch-instantiate-templates /usr/include/precompiled.h")];
export const cppPrecompiled = [...cpp, ...words(`-x c++ -std=gnu++17 -include-pch /${precompiledPath} -fno-validate-pch`)];
export const cppAsWritten = (standard: number): string[] => [...cpp, ...words(`-x c++ -std=gnu++${standard} -include judge.h`)];

const stackBytes = 64 << 20;

export const link = (isCpp: boolean, memoryBytes: number): string[] =>
  words(`
    -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o main.o ${isCpp ? "-lc++ -lc++abi" : ""}
    -lc-printscan-long-double -lwasi-emulated-process-clocks -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    --allow-undefined-file=imports.txt --export=__line --export=__filler --strip-all --fatal-warnings
    --wrap=qsort --wrap=realloc --wrap=free --stack-first -z stack-size=${stackBytes} --max-memory=${stackBytes + memoryBytes}`);
