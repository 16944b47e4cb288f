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
else. A label that keeps coming back, such as \"Base case:\", is part of the wording. Prompts, titles, \
calls and remarks are passed over. Text inside <think> is skipped, and if there are <answer> tags, \
only the last answer is read. JSON is read whole or not at all.

2. A new list begins under \"Final answer:\", at an opening bracket or a table's header, and under a \
heading for another size. Under any other line, the list goes on, unless it has reached the goal or \
the moves plainly start again.

3. Some lists are set aside: those above \"Final answer:\", sentences that lead up to a list in \
brackets or a table, and runs for another number of disks. A run that may have been meant for DISKS \
stays. If \"Final answer:\" has no moves under it, the file is unreadable. With --list, only that \
list counts.

4. The other lists must all pass, or all fail. Then the last one is judged. If it seems to be a run \
for another number of disks, they must all fail in the same way.

5. A failing list is unreadable if it would move the whole tower when read another way: for example \
with its fields in another order, with a line that was passed over, or joined to the file's other \
moves. So is one among the rows of a picture. Any list is unreadable if it has a broken move, or a \
remark about a move that it never makes. So is one that would pass but for a number that may be a \
wrong disk, or an arrow that may be in another encoding.

The verdict is optimal or solved (status 0); wrong-rod, unfinished or illegal (status \
1); or unreadable (status 2). With several files, the status is the highest of theirs.";

pub const KEYS: &str = "\
To move a disk, press the number of its rod to lift it, and then the number of another rod to put it \
down. The rods are 1 to 9 from the left, and a to d work too. h shows the best next move and its \
reason. q, Esc and Ctrl-C quit.

Space runs or pauses the solution, and + and - change the speed. The right arrow or PageDown makes \
its next move, and the left arrow, PageUp or u takes one back. The down and up arrows step through \
the code, a line at a time. n steps over, as in a debugger: it finishes the call on this line in one \
go, and stops at the next line. Home goes to the start and End to the goal.

With a FILE, the moves are that list's, up to its first illegal one and at most a million. Make a \
move of your own to take over.";
