/* Usage: console.exe COMMAND...
 *
 * Stands in for what Wine's console lacks, and ends with the command's status. The command's
 * temporary folder is `temporary`, in the current one.
 * - Wine prints escape sequences as text. So the command writes to a pipe instead, whose name makes
 *   Rust take it for a terminal, and its bytes go to standard output as they are.
 * - Wine never resizes a console. Once the current folder has a file named `shrink`, this makes the
 *   window 80 x 24 and leaves its buffer alone, as the old console does.
 * - Wine never says that a console is closing. Once the current folder has a file named `close`,
 *   this says so as Windows does: it runs the command's handlers, and ends it when they return. */

#include <windows.h>

#include <shlwapi.h>
#include <stdio.h>

enum { FAILED = 125, GRACE_MS = 5000, LOOK_MS = 50 };

static HANDLE terminal;

static void require(BOOL is_done, const char *what) {
  if (!is_done) {
    fprintf(stderr, "console.exe: cannot %s (error %lu)\n", what, GetLastError());
    ExitProcess(FAILED);
  }
}

static DWORD WINAPI copy_output(void *source) {
  static char chunk[1 << 14];
  DWORD size;
  while (ReadFile(source, chunk, sizeof chunk, &size, NULL)) {
    WriteFile(terminal, chunk, size, &size, NULL);
  }
  return 0;
}

static void shrink_if_asked(void) {
  if (DeleteFileW(L"shrink")) {
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    require(SetConsoleWindowInfo(screen, TRUE, &(SMALL_RECT){0, 0, 79, 23}), "shrink the window");
    CloseHandle(screen);
  }
}

static void close_console_of(HANDLE process) {
  /* A system library has the same address in every process. */
  void *dispatch = GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine");
  HANDLE handlers =
      CreateRemoteThread(process, NULL, 0, dispatch, (void *)CTRL_CLOSE_EVENT, 0, NULL);
  require(handlers != NULL, "run the handlers");
  WaitForSingleObject(handlers, GRACE_MS);
  TerminateProcess(process, FAILED);
}

static HANDLE start_writing_to(const WCHAR *pipe) {
  HANDLE output = CreateFileW(pipe, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
  require(SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT), "open the pipe");
  STARTUPINFOW setup = {
      .cb = sizeof setup,
      .dwFlags = STARTF_USESTDHANDLES,
      .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
      .hStdOutput = output,
      .hStdError = output,
  };
  PROCESS_INFORMATION started;
  WCHAR *command = PathGetArgsW(GetCommandLineW());
  require(CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &setup, &started),
          "start the command");
  CloseHandle(output);
  return started.hProcess;
}

int main(void) {
  WCHAR name[64];
  wsprintfW(name, L"\\\\.\\pipe\\msys-%lu-pty0-to-master", GetCurrentProcessId());
  HANDLE pipe = CreateNamedPipeW(name, PIPE_ACCESS_DUPLEX, PIPE_TYPE_BYTE, 1, 0, 0, 0, NULL);
  SetEnvironmentVariableW(L"TMP", L"temporary");
  shrink_if_asked();
  HANDLE process = start_writing_to(name);
  /* Only now, or the command would ignore Ctrl-C too. */
  SetConsoleCtrlHandler(NULL, TRUE);
  terminal = GetStdHandle(STD_OUTPUT_HANDLE);
  HANDLE copier = CreateThread(NULL, 0, copy_output, pipe, 0, NULL);

  while (WaitForSingleObject(process, LOOK_MS) == WAIT_TIMEOUT) {
    shrink_if_asked();
    if (DeleteFileW(L"close")) {
      close_console_of(process);
    }
  }
  WaitForSingleObject(copier, GRACE_MS);
  DWORD status = FAILED;
  GetExitCodeProcess(process, &status);
  return (int)status;
}
