// The tutorial's exercises, and its broken programs.

const SAFE = `def safe(board, column, row):
    for other in range(column):
        if board[other] == row:
            return False
        if abs(board[other] - row) == column - other:
            return False
    return True
`;

const FIRST = `${SAFE}

def solve(board, n):
    if len(board) == n:
        print(board)
        return
    for row in range(n):
        if safe(board, len(board), row):
            solve(board + [row], n)


solve([], int(input("n? ")))
`;

const ALL = `# Print every solution as a list, such as [1, 3, 0, 2].
# The index is the column, and the value is the row.

def safe(board, column, row):
    # Return False if a queen to the left attacks this square.
    return True


def solve(board, n):
    if len(board) == n:
        print(board)
        return
    for row in range(n):
        if safe(board, len(board), row):
            solve(board + [row], n)


solve([], int(input("n? ")))
`;

const GIVENS = `# Return every way to finish a board such as [-1, 4, -1, -1, -1, -1, -1, 0].
# A column that holds -1 is empty. The other queens must stay where they are.

def complete(board):
    solutions = []
    return solutions
`;

const ALIASED = `def safe(board, row, col):
    for r in range(row):
        for c in range(len(board)):
            if board[r][c] == 1 and (c == col or abs(c - col) == row - r):
                return False
    return True


def solve(board, row):
    if row == len(board):
        print(board)
        return
    for col in range(len(board)):
        if safe(board, row, col):
            board[row][col] = 1
            solve(board, row + 1)
            board[row][col] = 0


n = int(input("n? "))
board = [[0] * n] * n
solve(board, 0)
`;

const NEVER_RESET = `${SAFE}

def solve(board, column):
    if column == len(board):
        print(board)
        return
    for row in range(len(board)):
        if board[column] == -1 and safe(board, column, row):
            board[column] = row
            solve(board, column + 1)


n = int(input("n? "))
solve([-1] * n, 0)
`;

const OVER_GIVENS = `def no_attacks(board):
    for a in range(4):
        for b in range(a):
            if abs(board[a] - board[b]) in (0, a - b):
                return False
    return True


board = [-1, 3, -1, -1]
for i in range(4):
    board[0] = i
    for j in range(4):
        board[1] = j
        for k in range(4):
            board[2] = k
            for m in range(4):
                board[3] = m
                if no_attacks(board):
                    print(board)
`;

/** The reader's own program has no name, and starts as one that is right. */
export const PROGRAMS = {
  "": FIRST,
  all: ALL,
  givens: GIVENS,
  aliased: ALIASED,
  "never-reset": NEVER_RESET,
  "over-givens": OVER_GIVENS,
};
