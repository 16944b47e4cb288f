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

Prompts, titles, calls, remarks and text inside <think> are passed over. A label such as \"Base \
case:\" on some of the moves is fine.

If a file holds several lists, the one judged is the one under \"Final answer:\" or in the last \
<answer>, or else the run for DISKS disks, or else the last. --list chooses another.

Where a verdict would be a guess, the file is unreadable, and the message names the line and a \
cure. That happens if:
  - of the lists that could be the answer, one passes and one fails;
  - the list fails, but moves the whole tower when read another way, as with a line left out;
  - before any illegal move, a move is broken, or a remark names one that the list never makes;
  - the moves are legal, but a number beside one may be a wrong disk.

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
