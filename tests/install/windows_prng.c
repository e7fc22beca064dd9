// Rust's standard library imports ProcessPrng from bcryptprimitives.dll, which Windows 10 has and
// Wine 8 lacks. This stands in for it, in the tests only.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count)
{
    return RtlGenRandom(bytes, (ULONG)count);
}
