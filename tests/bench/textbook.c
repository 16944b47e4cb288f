/* The baseline: the textbook recursion, printing with printf.
   Usage: textbook DISKS [csv|jsonl] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long long step;

static void text(int n, char from, char to, char spare) {
    if (n == 0) return;
    text(n - 1, from, spare, to);
    printf("Disk %d moved from %c to %c\n", n, from, to);
    text(n - 1, spare, to, from);
}

static void numbered(const char *line, int n, char from, char to, char spare) {
    if (n == 0) return;
    numbered(line, n - 1, from, spare, to);
    printf(line, ++step, n, from, to);
    numbered(line, n - 1, spare, to, from);
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    int disks = atoi(argv[1]);
    if (argc == 2) {
        text(disks, 'A', 'C', 'B');
    } else if (strcmp(argv[2], "csv") == 0) {
        puts("step,disk,from,to");
        numbered("%llu,%d,%c,%c\n", disks, 'A', 'C', 'B');
    } else {
        numbered("{\"step\":%llu,\"disk\":%d,\"from\":\"%c\",\"to\":\"%c\"}\n", disks, 'A', 'C', 'B');
    }
    return 0;
}
