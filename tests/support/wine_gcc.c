/* A gcc.exe for Wine that forwards to the host's MinGW cross compiler. Wine cannot wait for a host
   process, so the host's shell writes the exit code to a file, which this program polls. */
#include <stdio.h>
#include <windows.h>

typedef char *(CDECL *ToUnixPath)(const WCHAR *);

int wmain(int argc, WCHAR **argv) {
    ToUnixPath to_unix_path =
        (ToUnixPath)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    FILE *script = fopen("compile.sh", "wb");
    fputs("TMPDIR=. x86_64-w64-mingw32-gcc", script);
    for (int index = 1; index < argc; index++) {
        if (argv[index][1] == L':') fprintf(script, " '%s'", to_unix_path(argv[index]));
        else fprintf(script, " '%ls'", argv[index]);
    }
    fputs(" 2> messages; echo $? > pending; mv pending exit_code\n", script);
    fclose(script);

    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION process;
    char command[] = "Z:\\bin\\sh compile.sh";
    remove("exit_code");
    if (!CreateProcessA("Z:\\bin\\sh", command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) return 99;
    FILE *exit_code_file;
    while (!(exit_code_file = fopen("exit_code", "r"))) Sleep(10);
    FILE *messages = fopen("messages", "r");
    for (int byte; (byte = fgetc(messages)) != EOF;) fputc(byte, stderr);
    int exit_code = 99;
    fscanf(exit_code_file, "%d", &exit_code);
    return exit_code;
}
