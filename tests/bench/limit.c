/* The limit: sends BYTES bytes from one constant buffer and does nothing else,
   by vmsplice into a pipe grown to 1 MiB, or by writev into anything else.
   Like hanoi, it asks for a huge page to hold the buffer.
   Usage: limit BYTES */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>

enum { BLOCK = 256 * 1024, BATCH = 8, HUGE_PAGE = 2 * 1024 * 1024 };

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    size_t left = strtoull(argv[1], NULL, 10);
    int is_pipe = fcntl(1, F_SETPIPE_SZ, 1024 * 1024) > 0;
    char *buffer = aligned_alloc(HUGE_PAGE, HUGE_PAGE);
    madvise(buffer, HUGE_PAGE, MADV_HUGEPAGE);
    memset(buffer, 'x', BLOCK);
    while (left > 0) {
        struct iovec blocks[BATCH];
        int count = 0;
        for (size_t rest = left; rest > 0 && count < BATCH; count++) {
            size_t length = rest < BLOCK ? rest : BLOCK;
            blocks[count] = (struct iovec){buffer, length};
            rest -= length;
        }
        ssize_t sent = is_pipe ? vmsplice(1, blocks, count, 0) : writev(1, blocks, count);
        if (sent <= 0) return 1;
        left -= sent;
    }
    return 0;
}
