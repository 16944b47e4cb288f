/* The limit: sends BYTES bytes from one constant buffer and does nothing else,
   by vmsplice into a pipe grown to 1 MiB, or by writev into anything else.
   Like hanoi, it asks for a huge page to hold the buffer. One block to a call
   was its fastest setting, into pipes and into files.
   With a second argument it uses writev for a pipe too, as text that changes must.
   Usage: limit BYTES [copy] */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>

enum { BLOCK = 256 * 1024, HUGE_PAGE = 2 * 1024 * 1024 };

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    size_t left = strtoull(argv[1], NULL, 10);
    int is_pipe = fcntl(1, F_SETPIPE_SZ, 1024 * 1024) > 0;
    char *buffer = aligned_alloc(HUGE_PAGE, HUGE_PAGE);
    madvise(buffer, HUGE_PAGE, MADV_HUGEPAGE);
    memset(buffer, 'x', BLOCK);
    while (left > 0) {
        struct iovec block = {buffer, left < BLOCK ? left : BLOCK};
        ssize_t sent = is_pipe && argc == 2 ? vmsplice(1, &block, 1, 0) : writev(1, &block, 1);
        if (sent <= 0) return 1;
        left -= sent;
    }
    return 0;
}
