//! The longer passages of `--help`.

pub const EXAMPLES: &str = "\
Examples:
  hanoi 4                               the 15 moves for four disks
  hanoi 3 --rods left,mid,right         other names for the rods
  hanoi 8 --rods 4                      a fourth rod
  hanoi 10 --format csv > moves.csv     a table for a spreadsheet
  hanoi 3 --template \"{from} -> {to}\"   your own wording
  hanoi 64 --skip \"2^63-1\" --take 1     the middle move, at once
  hanoi 3 --from 3/2,1/ --take 1        the best next move from a position
  hanoi count 64 --table                why it takes 2^n-1 moves
  hanoi show 3                          the rods after each move
  hanoi trace 64 --depth 3              the top of the call tree
  hanoi demo 5                          watch it, and take over with 1, 2 and 3
  hanoi scramble 5 --count 30 -f html   a different worksheet for each student
  python3 mine.py | hanoi check 3       judge your own program

Exit status:
  0  success, or a reader that closed the pipe
  1  check found a list that does not pass
  2  bad arguments, unreadable input or a failed write";

pub const CHECK: &str = "\
Judge move lists, in their own wording

Reads lines that repeat a wording or two, arrows, pairs, tables, JSON, bracketed lists, or the rods \
after each move. A/B/C, X/Y/Z, 1/2/3, 0/1/2 and left/middle/right stand for the rods in order, and \
source/auxiliary/destination for their roles. --rods gives other names.

Each file gets its verdict in five steps. If they do not settle it, the file is unreadable, and the \
message names the line and a cure.

1. A line is played if it is worded like the file's other moves, or if it is a move and nothing \
else. Prompts, titles, calls and remarks are passed over. Text inside <think> is skipped, and if \
there are <answer> tags, only the last answer is read. JSON is read whole or not at all.

2. A new list begins under \"Final answer:\", at an opening bracket or a table's header, and under a \
heading for another size. Under any other line, the list goes on, unless it has reached the goal or \
the moves plainly start again.

3. Some lists are set aside: those above \"Final answer:\", sentences that lead up to a list in \
brackets or a table, and runs for another number of disks. With --list, only that list counts.

4. The other lists must all pass, or all fail. Then the last one is judged.

5. A failing list is refused if it would move the whole tower when read another way. A passing list \
is refused if it has a broken move, a number that may be a wrong disk, or a remark about a move \
that it never makes.

The verdict is optimal or solved (status 0); wrong-rod, unfinished or illegal (status \
1); or unreadable (status 2). With several files, the status is the highest of theirs.";

pub const KEYS: &str = "\
Space runs or pauses, and + and - change the speed. The right arrow or PageDown makes one move, \
and the left arrow, PageUp or u takes one back. The down and up arrows step the code a line on \
and back. n steps over, as in a debugger: it finishes the call on this line in one go, and stops \
at the next line. Home goes to the start and End to the goal. 1 to 9, or a to d, lifts the top \
disk of that rod, then puts it on another. h shows the best next move and its reason. q, Esc and \
Ctrl-C quit.

With a FILE, the moves are that list's, up to its first illegal one and at most a million. Make a \
move of your own to take over.";
