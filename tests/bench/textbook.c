/* The baseline: the textbook recursion, printing with printf.
   Usage: textbook DISKS [csv|jsonl|calls|rods] */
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

static void with_calls(int n, char from, char to, char spare, int depth) {
    printf("%*shanoi(%d, %c, %c, %c)\n", 2 * depth, "", n, from, to, spare);
    if (n > 1) with_calls(n - 1, from, spare, to, depth + 1);
    printf("Disk %d moved from %c to %c\n", n, from, to);
    if (n > 1) with_calls(n - 1, spare, to, from, depth + 1);
}

static int stacks[3][64], heights[3];

static void with_rods(int n, int from, int to, int spare) {
    if (n == 0) return;
    with_rods(n - 1, from, spare, to);
    stacks[to][heights[to]++] = stacks[from][--heights[from]];
    printf("Disk %d moved from %c to %c\n", n, 'A' + from, 'A' + to);
    for (int rod = 0; rod < 3; rod++) {
        printf("%c: [", 'A' + rod);
        for (int at = 0; at < heights[rod]; at++) printf(at ? ", %d" : "%d", stacks[rod][at]);
        puts("]");
    }
    with_rods(n - 1, spare, to, from);
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    int disks = atoi(argv[1]);
    if (argc == 2) {
        text(disks, 'A', 'C', 'B');
    } else if (strcmp(argv[2], "calls") == 0) {
        with_calls(disks, 'A', 'C', 'B', 0);
    } else if (strcmp(argv[2], "rods") == 0) {
        for (int disk = disks; disk > 0; disk--) stacks[0][heights[0]++] = disk;
        with_rods(disks, 0, 2, 1);
    } else if (strcmp(argv[2], "csv") == 0) {
        puts("step,disk,from,to");
        numbered("%llu,%d,%c,%c\n", disks, 'A', 'C', 'B');
    } else {
        numbered("{\"step\":%llu,\"disk\":%d,\"from\":\"%c\",\"to\":\"%c\"}\n", disks, 'A', 'C', 'B');
    }
    return 0;
}
